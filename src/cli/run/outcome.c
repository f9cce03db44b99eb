#include "cli/run/outcome.h"

#include "cli/io/json.h"
#include "render/names.h"
#include "render/text.h"

#include <inttypes.h>

outcome outcome_of_search(const invocation *call)
{
    const char *shard = call->args.values[FIRST_OPTION + QS_OPTION_shard];
    outcome self = {.noun = "solution"};
    if (shard)
        snprintf(self.scope, sizeof self.scope, " in shard %.32s", shard);
    return self;
}

void write_count(const invocation *call, const outcome *self)
{
    if (self->status == QS_OK)
        fprintf(call->result.file, "%" PRIu64 "\n", self->result->solutions);
}

static const char *describe_agreement(const qs_result *result)
{
    if (result->checked == QS_CHECKED_WORK_ITEMS)
        return result->engine == QS_ENGINE_SAT ? "; the backtracker agrees on each work item, but "
                                                 "the division into items was not checked"
                                               : "; a second search agrees on each work item, but "
                                                 "the division into items was not checked";
    if (result->engine == QS_ENGINE_SAT)
        return result->complete ? "; the backtracker agrees" : "; the backtracker agrees on those";
    if (result->second_cut != 0)
        return result->second_cut == 1 ? "; a second count, with cut 1, agrees"
                                       : "; a second count, with cut 2, agrees";
    if (result->sat_calls == 0)
        return "; a second count, by another search, agrees";
    return result->complete ? "; the SAT engine agrees" : "; the SAT engine agrees on those";
}

static const char *describe_check(const invocation *call, const qs_result *result)
{
    if (result->check == QS_AGREES)
        return describe_agreement(result);
    if (result->check == QS_UNFINISHED && result->checked == QS_CHECKED_WORK_ITEMS)
        return "; each work item was cross-checked, but not the total, which would take far longer "
               "(--check full waits)";
    if (result->check == QS_UNFINISHED && result->resumed > 0)
        return "; the cross-check is unfinished in some work items (count with --check full redoes "
               "those)";
    if (result->check == QS_UNFINISHED)
        return "; the cross-check is unfinished: the backtracker would take far longer (--check "
               "full waits)";
    if (result->engine != QS_ENGINE_SAT || call->args.grammar->job == QS_MODELS)
        return "";
    return call->options->check == QS_CHECK_NONE || !result->amo
               ? "; cross-check skipped"
               : "; cross-check skipped: too large for the backtracker, but each board obeys the "
                 "rules";
}

static void summarize(const invocation *call, const outcome *self)
{
    const qs_result *result = self->result;
    char detail[96] = "";
    if (result->sat_calls > 0)
        snprintf(detail, sizeof detail, ", %s%s%" PRIu64 " PicoSAT call%s",
                 result->amo ? result->amo : "", result->amo ? ", " : "", result->sat_calls,
                 plural(result->sat_calls));
    char resumed[64] = "";
    if (result->resumed > 0 && call->options->journal)
        snprintf(resumed, sizeof resumed, ", resumed after %" PRIu64 " work item%s",
                 result->resumed, plural(result->resumed));
    console_summary("%" PRIu64 " %s%s%s%s%s (%s engine%s%s, %.2f s)%s", result->solutions,
                    self->noun, plural(result->solutions), result->unique ? " up to symmetry" : "",
                    self->scope, result->complete ? "" : ", stopped at the limit",
                    engine_name(result->engine), detail, resumed, result->seconds,
                    describe_check(call, result));
    if (result->solutions == 0 && result->complete && (call->args.grammar->job & QS_SEARCHES) &&
        !call->options->shard.given)
        point_to_explain(&call->args);
}

static void show_disputed(const qs_board *board)
{
    sheet drawing;
    if (!qs_sheet_open(&drawing, screen_of(stderr), SHEET_BOARD, board))
        return;
    qs_sheet_add_board(&drawing, board, NULL);
    qs_sheet_close(&drawing, true);
}

static void explain_failure(const invocation *call, const outcome *self)
{
    const qs_result *result = self->result;
    const bool cut_short =
        exit_status_of(self->status) == EXIT_UNFINISHED && self->status != QS_INCOMPLETE;
    if (!cut_short || !result) {
        console_error("%s", self->error.message);
        if (result && result->disputed)
            show_disputed(result->disputed);
        return;
    }
    const char *cause = self->status == QS_CANCELLED ? "interrupted" : self->error.message;
    if (result->fraction >= 1 && result->check == QS_UNFINISHED) {
        console_error("%s after %.1f s, in the recount that checks the total of %" PRIu64
                      "; the result is incomplete, and the recount starts afresh each time, so "
                      "let it finish or skip it with --check none",
                      cause, result->seconds, result->solutions);
        return;
    }
    char part[48] = "";
    if (result->fraction >= 1e-6) /* less would be printed with an exponent */
        snprintf(part, sizeof part, ", about %.2g%% of the search",
                 100 * (result->fraction < 0.99 ? result->fraction : 0.99));
    console_error("%s after %" PRIu64 " %s%s in %.1f s%s; the result is incomplete%s", cause,
                  result->solutions, self->noun, plural(result->solutions), result->seconds, part,
                  call->options->journal ? ", and the same command resumes it" : "");
}

exit_status conclude(invocation *call, outcome *self)
{
    call->supervisor.noun = NULL;
    exit_status status = exit_status_of(self->status);
    fflush(call->result.file);
    /* The command's callbacks stop a run only when a write fails, which committing reports. */
    if (self->status == QS_OK || ferror(call->result.file))
        status = output_commit(&call->result);
    else if (self->status != QS_STOPPED && call->supervisor.caught != SIGPIPE)
        explain_failure(call, self);
    if (self->status == QS_OK && status == EXIT_DONE)
        summarize(call, self);

    const bool refused =
        exit_status_of(self->status) == EXIT_BAD_REQUEST && self->status != QS_STOPPED;
    if (call->report.file && self->result && !refused) {
        self->result->complete &= status == EXIT_DONE;
        write_result_json(self->result, call->report.file);
        status = worse(status, output_commit(&call->report));
    }
    qs_result_free(self->result);
    return status;
}
