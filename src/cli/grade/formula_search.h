/* Finding the formula among what a run left: the file that it was told to write, or else a DIMACS
 * file in its folder, or else its standard output. */
#ifndef QS_CLI_GRADE_FORMULA_SEARCH_H
#define QS_CLI_GRADE_FORMULA_SEARCH_H

#include "cli/grade/sieve.h"
#include "cli/launch/scratch.h"

#define PRINTED_SOURCE "standard output"

typedef struct found_formula {
    /* Without chatter. It outlasts the scratch folder, and is the caller's to close. */
    FILE *formula;
    char source[NAME_MAX + 1]; /* where it was, for messages */
    bool is_silent;            /* it printed nothing and left nothing */
    doubts skipped;
    qs_status status; /* if not QS_OK, why the run has no formula */
    qs_error error;
} found_formula;

/* `told` is the path where it must be, or NULL. A `name` for that, such as RECORDED_SOURCE, says
 * that it is what a solver was given. No formula is longer than `most_bytes`, though a sparse or a
 * compressed file may be. The result is a failure of ours; the program's is in `self`. */
qs_status find_formula(found_formula *self, const scratch *place, const char *told,
                       const char *name, uint64_t most_bytes, const qs_options *options,
                       qs_error *error);

/* For a formula with a disputed line, on which any verdict would be a guess. */
const char *describe_dispute(const found_formula *self, qs_pool *pool);

/* Puts the source's name in place of a path that means nothing to the user. Frees `message`, and
 * returns NULL without memory. */
char *name_source(const found_formula *self, const char *path, char *message);

#endif
