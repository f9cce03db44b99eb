/* The sizes, and the bounds of a count, at which every program is run. */
#ifndef QS_CLI_GRADE_TRIALS_H
#define QS_CLI_GRADE_TRIALS_H

#include "cli/run/expectation.h"

enum {
    FIRST_TELLING_SIZE = 4, /* below it there is one square, or no solution */
    OWN_SIZE = 0            /* whichever the formula has */
};

typedef struct trial {
    uint32_t size;
    uint32_t bound;   /* of a count */
    bool is_swept;    /* other trials of this size have other bounds */
    bool says_little; /* a trivial formula, such as any contradiction, would be exact */
} trial;

/* By rising size, and then by rising bound. */
typedef QS_LIST(trial) trial_list;

/* Refuses flags that fail at some size, which must not come out as every program's fault. */
exit_status trials_read(trial_list *self, const invocation *call, const expectation *stated,
                        qs_pool *pool);

/* As expectation_at_size. */
qs_status expectation_for(const invocation *call, const expectation *stated, trial asked,
                          expectation *sized, qs_error *error);

#endif
