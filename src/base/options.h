/* What options hold. All zero is the default. */
#ifndef QS_BASE_OPTIONS_H
#define QS_BASE_OPTIONS_H

#include <queensat/options.h>

struct qs_options {
    uint32_t threads;
    double time_limit;
    size_t memory_limit;
    qs_monitor *monitor;
    const char *amo;
    bool unsplit;
    uint64_t limit;
    qs_engine engine;
    qs_check check;
    bool unique;
    bool sharded;
    uint32_t shard_index;
    uint32_t shard_count;
    const char *journal;
    const char *certificate;
    bool up_to_symmetry;
    bool limits_diagonals; /* a board file's first `diagonals` are excluded, not all of them */
    uint64_t diagonals;

    /* Without setters: tests and the benchmark use these to reach a path that is not the default.
     */
    const char *kernel;
    bool never_replay;
};

/* Checks a caller's options, which may be NULL, and copies them with the defaults filled in. */
qs_status qs_options_resolve(const qs_options *given, qs_options *resolved, qs_error *error);

#endif
