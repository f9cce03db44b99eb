/* Completeness the plain way: fix each solution, and look for a model. A board's come from the
 * backtracker. For a count this suits encodings that guess, which have no simple circuit. */
#ifndef QS_PROVE_REPLAY_H
#define QS_PROVE_REPLAY_H

#include "backtrack/lister.h"
#include "prove/specification.h"

/* On a small board every solution is tried, which also counts those kept. Elsewhere the first that
 * is lost ends it. */
static inline bool qs_replay_counts(const qs_subject *subject)
{
    const uint32_t largest = 10;
    return subject->problem && subject->size <= largest;
}

/* It can be run a while, and go on later. Must not move once opened. */
typedef struct qs_replay {
    qs_subject *subject;
    const qs_goal *goal;
    qs_lister lister;
    qs_literals trues; /* the true inputs of the solution in hand, rising */
    bool pending;      /* that is not yet tried */
    qs_solver solver;

    const bool *lost; /* a witness; NULL if there is none so far */
    bool counted;
    uint64_t solutions;
    uint64_t kept;
} qs_replay;

/* False if the solutions cannot be listed, or are far too many. */
bool qs_replay_open(qs_replay *self, qs_subject *subject, const qs_goal *goal);

/* QS_OK means decided. */
qs_status qs_replay_run(qs_replay *self, qs_budget *budget);

#endif
