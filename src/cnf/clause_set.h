/* Clauses without repeats, each known by its index. Any list of numbers can serve as a clause. */
#ifndef QS_CNF_CLAUSE_SET_H
#define QS_CNF_CLAUSE_SET_H

#include "cnf/formula.h"

/* Empty when only `clauses.pool` is set. */
typedef struct qs_clause_set {
    qs_formula clauses;
    uint32_t *slots; /* a hash table of index + 1; 0 is a free slot */
    size_t slot_count;
} qs_clause_set;

/* The index of the clause, which is added at the end unless it is there, in the same order.
 * A lack of memory shows on the pool. */
size_t qs_clause_set_add(qs_clause_set *self, qs_clause clause);

/* Likewise, but nothing is added. */
size_t qs_clause_set_find(const qs_clause_set *self, qs_clause clause);

uint32_t qs_clause_hash(qs_clause clause);

#endif
