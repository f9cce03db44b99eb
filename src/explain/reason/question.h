/* Asking PicoSAT whether any queens meet some premises, and which of them are to blame if not. */
#ifndef QS_EXPLAIN_REASON_QUESTION_H
#define QS_EXPLAIN_REASON_QUESTION_H

#include "explain/reason/premises.h"
#include "sat/solver.h"

typedef struct qs_reply {
    qs_pool *pool;
    qs_squares queens;  /* if satisfiable */
    qs_literals failed; /* if not: the assumed premises that were used, by their numbers, sorted */
} qs_reply;

/* `firm` says, by premise, which are written as clauses. The others are assumed, which is slower.
 */
qs_answer qs_ask_about_premises(qs_solver *solver, const qs_premises *premises, const bool *firm,
                                uint64_t effort, qs_reply *reply);

#endif
