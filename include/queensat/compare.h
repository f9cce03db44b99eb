/* Measuring one built-in encoding, to set it beside the others. */
#ifndef QUEENSAT_COMPARE_H
#define QUEENSAT_COMPARE_H

#include <queensat/solve.h>
#include <queensat/validate.h>

/* The time that qs_profile_encoding allows each measurement when the options set no limit. */
#define QS_PROFILE_SECONDS 5

/* Made by the library; read it only. */
typedef struct qs_profile {
    uint64_t variables;
    uint64_t clauses;
    bool too_large; /* to build: the sizes are lower bounds, and nothing else was measured */
    qs_verdict verdict;
    qs_truth one_to_one;  /* the raw models are as many as the solutions */
    double first_seconds; /* to the first solution, or to know of none; negative if unfinished */
    double all_seconds;   /* to list them all; negative if unfinished or hopeless */
    uint64_t solutions;   /* if all were listed */
    qs_agreement check;   /* on all solutions, or else on the first */
    qs_truth propagates;  /* see qs_strength */
} qs_profile;

/* Measures the encoding that the options name. A measurement that runs out of time or memory is
 * no error. */
QS_API qs_status qs_profile_encoding(const qs_board *problem, const qs_options *options,
                                     qs_profile **profile, qs_error *error);
QS_API void qs_profile_free(qs_profile *profile);

/* One PicoSAT call, with no hint, on the formula that qs_encode_as writes. Made by the library;
 * read it only. */
typedef struct qs_trial {
    uint64_t variables;
    uint64_t clauses;
    qs_truth solvable; /* QS_YES if the model's board passed the rules; QS_NO is PicoSAT's word */
    double seconds;    /* of CPU time, to load and solve the formula */
    uint64_t decisions;
    uint64_t propagations;
} qs_trial;

/* Searches for one solution, on the calling thread. The time limit is for loading and solving.
 * There is a trial once the formula is built, even if the call then fails, so always pass it to
 * qs_trial_free. QS_CHECK_FAILED if the model is no solution; QS_TOO_LARGE. */
QS_API qs_status qs_trial_run(const qs_board *problem, const qs_options *options, qs_trial **trial,
                              qs_error *error);
QS_API void qs_trial_free(qs_trial *trial);

#endif
