/* The line "p cnf VARIABLES CLAUSES", which is a claim to check against the clauses. */
#ifndef QS_CNF_HEADER_H
#define QS_CNF_HEADER_H

#include "base/reader.h"
#include "cnf/form.h"

typedef struct qs_header {
    uint64_t line; /* 0 if there is none */
    bool has_counts;
    uint64_t variables;
    uint64_t clauses;
    uint64_t third_number; /* of projected variables, or else MaxSAT's top weight; or 0 */
    uint64_t second_line;  /* of another header, or 0 */
} qs_header;

/* Reads the reader's present line from its "p" on. One of another format fails the reader. */
qs_header qs_header_read(qs_reader *reader, const char *text, qs_form *form);

/* Warns if the renumbered formula is not as claimed, notes if it may not be whole, and declares any
 * further variables. */
void qs_header_check(const qs_header *header, qs_form *form);

#endif
