#include "base/options.h"

#include "base/error.h"

#include <queensat/limits.h>

#include <stdlib.h>

qs_options *qs_options_new(void)
{
    return calloc(1, sizeof(qs_options));
}

void qs_options_free(qs_options *options)
{
    free(options);
}

void qs_options_set_threads(qs_options *options, uint32_t threads)
{
    options->threads = threads;
}

void qs_options_set_time_limit(qs_options *options, double seconds)
{
    options->time_limit = seconds;
}

void qs_options_set_memory_limit(qs_options *options, size_t bytes)
{
    options->memory_limit = bytes;
}

void qs_options_set_monitor(qs_options *options, qs_monitor *monitor)
{
    options->monitor = monitor;
}

void qs_options_set_amo(qs_options *options, const char *name)
{
    options->amo = name;
}

void qs_options_set_split(qs_options *options, bool split)
{
    options->unsplit = !split;
}

void qs_options_set_limit(qs_options *options, uint64_t solutions)
{
    options->limit = solutions;
}

void qs_options_set_engine(qs_options *options, qs_engine engine)
{
    options->engine = engine;
}

void qs_options_set_check(qs_options *options, qs_check check)
{
    options->check = check;
}

void qs_options_set_unique(qs_options *options, bool unique)
{
    options->unique = unique;
}

void qs_options_set_shard(qs_options *options, uint32_t index, uint32_t count)
{
    options->shard = (qs_shard){true, index, count};
}

void qs_options_set_journal(qs_options *options, const char *path)
{
    options->journal = path;
}

void qs_options_set_certificate(qs_options *options, const char *directory)
{
    options->certificate = directory;
}

void qs_options_set_up_to_symmetry(qs_options *options, bool up_to_symmetry)
{
    options->up_to_symmetry = up_to_symmetry;
}

qs_status qs_options_resolve(const qs_options *given, qs_options *resolved, qs_error *error)
{
    qs_options options = given ? *given : (qs_options){0};
    if (options.threads == 0)
        options.threads = qs_processor_count();
    if (!options.shard.given)
        options.shard.index = options.shard.count = 1;
    *resolved = options;

    if (options.threads > QS_MAX_THREADS)
        return qs_fail(error, QS_TOO_LARGE, "%u threads are past the limit of %d", options.threads,
                       QS_MAX_THREADS);
    if (options.shard.count > QS_MAX_SHARDS)
        return qs_fail(error, QS_TOO_LARGE, "%u shards are past the limit of %d",
                       options.shard.count, QS_MAX_SHARDS);
    if (options.shard.index < 1 || options.shard.index > options.shard.count)
        return qs_fail(error, QS_BAD_ARGUMENT,
                       "there is no shard %u/%u: shards count from 1/K to K/K", options.shard.index,
                       options.shard.count);
    if (!(options.time_limit >= 0))
        return qs_fail(error, QS_BAD_ARGUMENT, "the time limit must be 0 or more seconds");
    if ((unsigned)options.engine > QS_ENGINE_BACKTRACK || (unsigned)options.check > QS_CHECK_NONE)
        return qs_fail(error, QS_BAD_ARGUMENT, "this release has no such engine or check");
    return QS_OK;
}
