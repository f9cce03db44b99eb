/* The flags that hold a file against a count or another formula, in place of a board. */
#ifndef QS_CLI_ARGUMENTS_CONSTRAINT_H
#define QS_CLI_ARGUMENTS_CONSTRAINT_H

#include "cli/arguments/flags.h"

typedef struct constraint {
    bool is_count;
    qs_relation relation;
    uint32_t bound;
    uint32_t most;
    bool is_range;        /* it is at least `bound`, and at most `most` */
    bool is_sweep;        /* for grade: each bound from `bound` to `most` is tried */
    const qs_cnf *other;  /* NULL without --against */
    qs_cnf *own_other;    /* the same, unless it is borrowed */
    variable_list inputs; /* with no array if the files are to name them */
} constraint;

bool states_constraint(const arguments *args);

/* Refuses flags that contradict each other, and prints why. Free it even then. What depends on a
 * size is left for constraint_at_size. */
exit_status constraint_read(constraint *self, const arguments *args, const qs_options *options);

/* For grade: {n} in --inputs and --against stands for the size, and a count's inputs are the
 * variables up to it. It borrows from `stated`. Free it even if this fails. */
qs_status constraint_at_size(constraint *self, const constraint *stated, const arguments *args,
                             const qs_options *options, uint32_t size, qs_error *error);

void constraint_free(constraint *self);

qs_status constraint_validate(const constraint *self, const qs_cnf *cnf, const qs_options *options,
                              qs_validation **validation, qs_error *error);

/* Whether it is a count that all values of its inputs meet, or that none do. */
bool constraint_allows_all(const constraint *self);
bool constraint_allows_none(const constraint *self);

#endif
