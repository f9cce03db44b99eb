/* Completeness the plain way: fix each of the backtracker's solutions, and look for a model. */
#ifndef QS_PROVE_REPLAY_H
#define QS_PROVE_REPLAY_H

#include "backtrack/lister.h"
#include "prove/subject.h"

/* Up to here every solution is tried, which also counts those kept. Above, the first that is lost
 * ends it. */
enum {
    QS_LARGEST_COUNTED_SIZE = 10
};

/* It can be run a while, and go on later. Must not move once opened. */
typedef struct qs_replay {
    qs_subject *subject;
    qs_group group; /* a solution is lost only if all these images of it are rejected */
    qs_lister lister;
    bool pending; /* the lister's solution is not yet tried */
    qs_solver solver;

    const bool *lost; /* a witness; NULL if there is none so far */
    bool counted;
    uint64_t solutions;
    uint64_t kept;
} qs_replay;

void qs_replay_open(qs_replay *self, qs_subject *subject, qs_group group);

/* QS_OK means decided. */
qs_status qs_replay_run(qs_replay *self, qs_budget *budget);

#endif
