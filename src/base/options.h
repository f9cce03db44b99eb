/* What options hold. All zero is the default. */
#ifndef QS_BASE_OPTIONS_H
#define QS_BASE_OPTIONS_H

#include "base/option_table.h"

#include <queensat/options.h>

typedef struct qs_shard {
    bool given;
    uint32_t index; /* from 1 */
    uint32_t count;
} qs_shard;

typedef struct qs_optional {
    bool given;
    uint64_t value;
} qs_optional;

#define QS_OPTION_MEMBER(type, member, ...) type member;

struct qs_options {
    QS_OPTIONS(QS_OPTION_MEMBER)
    qs_monitor *monitor;
    bool is_pulled;      /* by a stream, whose reader may want only the first few solutions */
    bool keeps_encoding; /* its auxiliary variables are not eliminated, since it is being timed */

    /* Tests and the benchmark use these to reach a path that is not the default. */
    const char *kernel;
    bool never_replay;
};

/* Checks a caller's options, which may be NULL, and copies them with the defaults filled in. */
qs_status qs_options_resolve(const qs_options *given, qs_options *resolved, qs_error *error);

#endif
