/* Every model of a formula, through PicoSAT. Nothing here or below knows of queens.
 *
 * It starts as the textbook loop, one solver on the whole formula. Only if it has many models is
 * the formula cut into cubes and spread over threads.
 *
 *     enumerate        the first stage; counting: a formula that is written in independent parts
 *      split_run       elimination of hidden variables, then a schedule of tasks
 *       splitter       one task: where to branch, and when to call PicoSAT
 *        cursor        the path from the task's cube; scope and masks: unit propagation
 *        cube          a leaf that is listed: solve, report, forbid, and again
 *         solver       PicoSAT
 *       component_count  in place of the tasks, where a formula is only counted and multiplies
 */
#ifndef QS_SAT_ENUMERATE_H
#define QS_SAT_ENUMERATE_H

#include "sat/components.h"
#include "sat/cube.h"
#include "sat/model_count.h"

typedef struct qs_enumeration {
    const qs_formula *formula;
    qs_literal projected; /* variables 1 to `projected` tell models apart */
    bool ordered; /* report the models sorted; otherwise in the fixed order that is fastest */
    bool unsplit;
    bool split_at_once;   /* the formula is a piece of one that is known to need splitting */
    bool favours_choices; /* see qs_solver_favour_choices */
    bool keeps_hidden;    /* the other variables are not to be eliminated */
    bool skips_trials;    /* see qs_counter_outruns */
    uint32_t threads;
    qs_budget *budget;
    FILE *proof; /* if set, receives a refutation of the formula with its models blocked */

    /* None is called on two threads at once. Anything but QS_OK ends the run. */
    qs_model_sink sink;
    /* If set, the models are only counted, and this takes the place of `sink.accept`. It is told
     * of numbers that they reach. The highest of those is the count. */
    qs_status (*on_count)(void *context, qs_model_count at_least);
    uint64_t enough; /* 0, or a count at which `on_count` ends the run */
    void (*on_progress)(void *context, double fraction, uint64_t unreported_models);

    uint64_t sat_calls; /* a result */
} qs_enumeration;

/* If the proof cannot be written, returns QS_IO_ERROR with errno set. */
qs_status qs_enumerate(qs_enumeration *job);

/* Counts on one thread, and stops at `most`. */
qs_status qs_count_models(const qs_formula *formula, qs_literal projected, uint64_t most,
                          qs_budget *budget, uint64_t *count);

/* The later stages, for qs_enumerate alone. */

/* `whole` is the job's formula with nothing assumed. `early` has the models of the first stage,
 * sorted; unless the job is ordered, they have been reported. For `is_loose` see qs_task. */
qs_status qs_run_split(qs_enumeration *job, const qs_scope *whole, const qs_model_list *early,
                       bool is_loose);

/* Does a counting job, on a propagator that is not refuted and has nothing assumed. */
qs_status qs_count_by_components(qs_enumeration *job, const qs_propagator *propagator,
                                 size_t cache_bytes);

/* A trial of that counter, for a formula that is not loose but may still multiply, as tilings do.
 * Says whether it gets well past `visited` models in a small part of the time that visiting took.
 */
bool qs_counter_outruns(const qs_enumeration *job, const qs_propagator *propagator,
                        uint64_t visited);

/* Does a counting job with an enumeration for each component but the decomposer's first, which
 * they and `free_count` variables make up. Every one must have a model. */
qs_status qs_count_by_parts(qs_enumeration *job, qs_decomposer *parts, size_t free_count);

#endif
