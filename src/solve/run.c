#include "solve/run.h"

#include "backtrack/quarters/problem.h"
#include "base/error.h"
#include "base/monitor.h"
#include "board/board.h"
#include "encode/amo.h"
#include "resume/division.h"

#include <queensat/limits.h>

#include <stdlib.h>

qs_status qs_run_begin(qs_run *run, const qs_options *options, qs_error *error)
{
    *run = (qs_run){.error = error, .started = qs_now()};
    const qs_status status = qs_options_resolve(options, &run->options, error);
    if (status != QS_OK)
        return status;
    qs_budget_init(&run->budget, &run->options);
    qs_monitor_report(run->options.monitor, 0, 0);
    run->result = calloc(1, sizeof *run->result);
    return run->result ? QS_OK : QS_OUT_OF_MEMORY;
}

qs_status qs_run_end(qs_run *run, qs_status status, qs_result **result)
{
    qs_result *made = run->result;
    if (made) {
        made->seconds = qs_now() - run->started;
        made->complete &= status == QS_OK;
        if (made->complete)
            made->fraction = 1;
        if (status != QS_OK && made->check == QS_AGREES)
            made->check = QS_UNFINISHED;
        qs_monitor_report(run->options.monitor, made->solutions, made->fraction);
    }
    if (result)
        *result = made;
    else
        qs_result_free(made);
    return qs_with_message(run->error, status);
}

void qs_result_free(qs_result *result)
{
    if (result)
        qs_board_free(result->disputed);
    free(result);
}

/* What needs the backtracker's 64-bit rows, if anything. */
static const char *bound_to_small_boards(const qs_options *options)
{
    if (options->shard.given || options->journal)
        return "shards and journals";
    if (options->engine == QS_ENGINE_BACKTRACK)
        return "the backtracker; use the sat engine";
    return options->check == QS_CHECK_FULL ? "a full cross-check; leave the check at auto" : NULL;
}

qs_status qs_run_check_problem(qs_run *run, const qs_board *problem, bool counts)
{
    qs_options *options = &run->options;
    if (options->engine == QS_ENGINE_DEFAULT)
        options->engine = counts ? QS_ENGINE_BACKTRACK : QS_ENGINE_SAT;
    run->result->engine = options->engine;
    run->result->unique = options->unique;
    if (problem->size > QS_MAX_BACKTRACK_SIZE && bound_to_small_boards(options))
        return qs_fail(run->error, QS_TOO_LARGE, "size %u is past the limit of %d for %s",
                       problem->size, QS_MAX_BACKTRACK_SIZE, bound_to_small_boards(options));
    if (counts ? options->certificate : options->journal)
        return qs_fail(run->error, QS_BAD_ARGUMENT,
                       "a journal is for a count, and a certificate for a listing");
    const bool by_colours = counts && options->cut == QS_CUT_BY_COLOURS;
    if (by_colours && options->engine != QS_ENGINE_BACKTRACK)
        return qs_fail(run->error, QS_BAD_ARGUMENT,
                       "cut 2 is for the backtrack engine; use cut 1 with the sat engine");
    if (by_colours && problem->size > QS_QUARTERS_MAX_SIZE)
        return qs_fail(run->error, QS_TOO_LARGE,
                       "size %u is past the limit of %d for cut 2; use cut 1", problem->size,
                       QS_QUARTERS_MAX_SIZE);
    if (options->journal && options->limit > 0)
        return qs_fail(run->error, QS_BAD_ARGUMENT,
                       "a journal records a whole count; drop the limit");
    if (options->shard.given && options->limit > 0 && (options->unique || counts))
        return qs_fail(run->error, QS_BAD_ARGUMENT,
                       "a shard of a count, or of classes, must be whole; drop the limit");
    const qs_amo *amo = NULL;
    return qs_amo_choose(options->amo, problem->size, QS_JOB_EXPORT, &amo, run->error);
}
