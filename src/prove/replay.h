/* Completeness the plain way: fix each solution, and look for a model. A board's come from the
 * backtracker. For a count this suits encodings that guess, which have no simple circuit. */
#ifndef QS_PROVE_REPLAY_H
#define QS_PROVE_REPLAY_H

#include "backtrack/lister.h"
#include "prove/specification.h"

/* Up to here every solution is tried, which also counts those kept. Above, the first that is lost
 * ends it. */
enum {
    QS_LARGEST_COUNTED_SIZE = 10
};

/* It can be run a while, and go on later. Must not move once opened. */
typedef struct qs_replay {
    qs_subject *subject;
    const qs_goal *goal;
    qs_lister lister;
    qs_literals trues;   /* the true inputs of a count's next solution, rising */
    qs_literals assumed; /* scratch */
    bool pending;        /* the lister's solution is not yet tried */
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
