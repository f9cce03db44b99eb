/* The settings of a run, and the monitor that watches and cancels it.
 *
 * Wherever options are taken, NULL means the defaults. Setters with no status cannot fail: the call
 * that uses the options checks them. Options borrow the strings and the monitor that they are
 * given.
 */
#ifndef QUEENSAT_OPTIONS_H
#define QUEENSAT_OPTIONS_H

#include <queensat/status.h>

typedef struct qs_options qs_options;
typedef struct qs_monitor qs_monitor;

typedef enum qs_engine {
    QS_ENGINE_DEFAULT = 0, /* SAT for qs_solve, the backtracker for qs_count */
    QS_ENGINE_SAT = 1,
    QS_ENGINE_BACKTRACK = 2
} qs_engine;

typedef enum qs_check {
    QS_CHECK_AUTO = 0, /* gives up where the backtracker would take far longer than the SAT run */
    QS_CHECK_FULL = 1, /* waits for it; also has the backtracker's own results checked */
    QS_CHECK_NONE = 2
} qs_check;

/* The processors that this process may use: the default number of threads. On Linux that is its
 * affinity mask, within the CPU quota, rounded up, of its control group and that group's ancestors
 * under /sys/fs/cgroup. Elsewhere it is all that are online. It is at most QS_MAX_THREADS. */
QS_API uint32_t qs_processor_count(void);

/* Default options, or NULL without memory. */
QS_API qs_options *qs_options_new(void);
QS_API void qs_options_free(qs_options *options);

/* Sets an option as the command's flag of that name does: "time-limit" to "2.5", or a switch to
 * "yes" or "no". A NULL value only checks the name. `job` is "solve", "count", "encode", "decode",
 * "models", "validate", "compare", "merge", "grade" or "explain" to refuse the options that it
 * ignores, or NULL.
 * QS_BAD_ARGUMENT or QS_TOO_LARGE. */
QS_API qs_status qs_options_set(qs_options *options, const char *job, const char *name,
                                const char *value, qs_error *error);

/* For every search. Each default is 0: all processors, no time limit, no memory limit. */
QS_API void qs_options_set_threads(qs_options *options, uint32_t threads);
QS_API void qs_options_set_time_limit(qs_options *options, double seconds);
QS_API void qs_options_set_memory_limit(qs_options *options, size_t bytes);
QS_API void qs_options_set_monitor(qs_options *options, qs_monitor *monitor);

/* The at-most-one encoding: "auto" (the default, also NULL) or a name from qs_amo_name. */
QS_API void qs_options_set_amo(qs_options *options, const char *name);

/* For qs_solve, qs_count and qs_models. Without splitting, one solver finds every model. A limit
 * of 0, the default, is none. */
QS_API void qs_options_set_split(qs_options *options, bool split);
QS_API void qs_options_set_limit(qs_options *options, uint64_t solutions);

/* For qs_solve and qs_count. `unique` keeps one solution of each class under the problem's own
 * symmetries. Shards count from 1. */
QS_API void qs_options_set_engine(qs_options *options, qs_engine engine);
QS_API void qs_options_set_check(qs_options *options, qs_check check);
QS_API void qs_options_set_unique(qs_options *options, bool unique);
QS_API void qs_options_set_shard(qs_options *options, uint32_t index, uint32_t count);

/* For qs_count: the file that records finished work, and that a later run resumes from. */
QS_API void qs_options_set_journal(qs_options *options, const char *path);

/* For qs_solve, and for validating a formula that proves exact: the directory that receives the
 * files for queensat-check. */
QS_API void qs_options_set_certificate(qs_options *options, const char *directory);

/* For qs_validate: accept an encoding that keeps one solution of every class. */
QS_API void qs_options_set_up_to_symmetry(qs_options *options, bool up_to_symmetry);

/* A monitor, or NULL without memory. Free it only once its runs have returned. */
QS_API qs_monitor *qs_monitor_new(void);
QS_API void qs_monitor_free(qs_monitor *monitor);

/* Ends every present and future run of this monitor. Safe from any thread or a signal handler. */
QS_API void qs_monitor_cancel(qs_monitor *monitor);

/* The solutions found so far, and the estimated part of the search done, from 0 to 1.
 * Safe from any thread during a run. */
QS_API uint64_t qs_monitor_solutions(const qs_monitor *monitor);
QS_API double qs_monitor_fraction(const qs_monitor *monitor);

#endif
