/* Telling a forgotten 0 from a clause that is wrapped on purpose. Solvers read both alike, so only
 * the habits of the whole file can tell. */
#ifndef QS_CNF_LINE_BREAKS_H
#define QS_CNF_LINE_BREAKS_H

#include "cnf/header.h"

/* A line that holds numbers. */
typedef struct qs_clause_line {
    uint64_t number;
    size_t bytes;
    size_t literals; /* not counting any 0 */
    qs_literal first;
    qs_literal last;
} qs_clause_line;

/* A line is broken if the next one adds literals to its clause. Empty when zeroed. */
typedef struct qs_line_breaks {
    qs_clause_line previous;
    qs_clause_line first_broken;
    uint64_t lines; /* that have literals */
    uint64_t broken;
    bool some_are_short;
    bool lengths_differ;
    bool sign_turns;      /* from positive to negative, at a break */
    size_t most_unbroken; /* the literals of the longest line that stands by itself */
} qs_line_breaks;

void qs_line_breaks_add(qs_line_breaks *breaks, const qs_clause_line *line);

/* The first line that seems to lack its 0, or 0. */
uint64_t qs_line_breaks_find_slip(const qs_line_breaks *breaks, const qs_header *header,
                                  size_t clauses);

#endif
