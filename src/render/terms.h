/* Clauses, squares and boards in the file's own terms. The strings are the pool's. */
#ifndef QS_EXPLAIN_TERMS_H
#define QS_EXPLAIN_TERMS_H

#include "prove/subject.h"

#include <queensat/validate.h>

/* As the file would have it, with its 0. A square that is a conjunction must be negated. */
const char *qs_clause_text(const qs_subject *subject, qs_clause clause, qs_pool *pool);

/* "3 -7 12", for literals in the file's numbers. A long list is cut short, and says so. */
const char *qs_literals_text(qs_clause numbers, qs_pool *pool);

/* "27", or "27 (q_3_2)" if the file names it, or "q_3_2" if it has no numbers. */
const char *qs_variable_text(const qs_subject *subject, qs_literal variable, qs_pool *pool);

/* "not h8 or not a6". */
const char *qs_clause_meaning(const qs_subject *subject, qs_clause clause, qs_pool *pool);

/* The literals that put the board's queens there. */
const char *qs_board_text(const qs_subject *subject, const qs_board *board, qs_pool *pool);

/* Appends the file's literals for a shown one. A square that is a conjunction must be positive. */
void qs_append_in_file(const qs_subject *subject, qs_literal literal, qs_literals *numbers,
                       qs_pool *pool);

/* "at most 3". */
const char *qs_count_text(qs_relation relation, uint32_t bound, qs_pool *pool);

#endif
