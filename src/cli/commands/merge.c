#include "cli/outcome.h"

static exit_status run(invocation *call)
{
    const arguments *args = &call->args;
    if (args->operand_count == 0)
        return console_error("merge needs journals, as in: %s", args->grammar->example);
    outcome end = {.noun = "solution", .scope = " in all shards"};
    end.status =
        qs_merge_with(args->operands, args->operand_count, call->options, &end.result, &end.error);
    write_count(call, &end);
    return conclude(call, &end);
}

const command merge_command = {
    {
        .name = "merge",
        .job = QS_MERGE,
        .operands = "JOURNAL...",
        .summary = "Add up the shards of one count",
        .details = "Journals come from count --shard I/K --journal FILE. If some work is "
                   "missing,\nthe exit status is 3 and the message names the shards to run again.",
        .example = "queensat merge shard-*.journal",
    },
    run,
};
