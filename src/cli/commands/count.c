#include "cli/run/outcome.h"

static exit_status run(invocation *call)
{
    qs_board *problem = NULL;
    exit_status status = read_problem(&call->args, call->options, 0, NULL, &problem);
    if (status == EXIT_DONE)
        status = check_reach(&call->args, call->options, problem, false);
    if (status == EXIT_DONE) {
        call->supervisor.noun = "solutions";
        outcome end = outcome_of_search(call);
        end.status = qs_count(problem, call->options, &end.result, &end.error);
        if (end.result && end.result->cut != 0 && call->options->cut != 0 &&
            end.result->cut != call->options->cut && end.status != QS_BAD_INPUT)
            console_warning("%s keeps its own cut, %u; name a new journal to use --cut %u",
                            call->options->journal, end.result->cut, call->options->cut);
        write_count(call, &end);
        status = conclude(call, &end);
    }
    qs_board_free(problem);
    return status;
}

const command count_command = {
    {
        .name = "count",
        .job = QS_COUNT,
        .operands = "N",
        .summary = "Print the number of solutions",
        .details =
            "The default engine is the backtracker. It has two counters, --cut 1 and --cut 2,\n"
            "and takes the faster; --check full runs both. A shard chooses from the problem\n"
            "alone, and an existing journal keeps its cut.\n" SQUARES_HELP,
        .example = "queensat count 18 --journal 18.journal",
    },
    run,
};
