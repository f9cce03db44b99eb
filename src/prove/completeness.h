/* Does the formula reject a solution? */
#ifndef QS_PROVE_COMPLETENESS_H
#define QS_PROVE_COMPLETENESS_H

#include "prove/subject.h"

/* Up to here every solution is simply tried, which also counts those kept. */
enum {
    QS_LARGEST_REPLAYED_SIZE = 10
};

typedef struct qs_completeness {
    qs_board *lost; /* the caller's; NULL if there is none */
    bool counted;
    uint64_t solutions;
    uint64_t kept;
} qs_completeness;

/* In both, a solution is lost only if all its images under `group` are rejected. QS_OK means
 * decided. */

/* By the structure of the formula, at any size. QS_INCOMPLETE if that does not settle it. */
qs_status qs_prove_completeness(const qs_subject *subject, qs_group group, qs_budget *budget,
                                qs_completeness *outcome);

/* By trying the backtracker's solutions: all of them on a small board, else up to a lost one. */
qs_status qs_replay_solutions(const qs_subject *subject, qs_group group, qs_budget *budget,
                              qs_completeness *outcome);

#endif
