#include "cli/run/outcome.h"

static exit_status run(invocation *call)
{
    const arguments *args = &call->args;
    if (args->operand_count == 0)
        return console_error("merge needs journals, as in: %s", args->grammar->example);
    outcome end = {.noun = "solution", .scope = " in all shards"};
    end.status =
        qs_merge(args->operands, args->operand_count, call->options, &end.result, &end.error);
    write_count(call, &end);
    return conclude(call, &end);
}

const command merge_command = {
    {
        .name = "merge",
        .job = QS_MERGE,
        .operands = "JOURNAL...",
        .summary = "Add up the shards of one count",
        .details =
            "Journals come from count --shard I/K --journal FILE, all with the same --cut. If\n"
            "some work is missing, the exit status is 3 and the message names the shards to\n"
            "run again.",
        .example = "queensat merge shard-*.journal",
    },
    run,
};
