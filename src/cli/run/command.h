/* What each command is given. A command's file holds its grammar and its work. */
#ifndef QS_CLI_RUN_COMMAND_H
#define QS_CLI_RUN_COMMAND_H

#include "cli/arguments/settings.h"
#include "cli/run/supervisor.h"

typedef struct invocation {
    arguments args;
    uint64_t format; /* an index into the grammar's formats */
    qs_options *options;
    output result; /* the command commits it, if it is whole */
    output report; /* or the plot */
    supervisor supervisor;
} invocation;

typedef struct command {
    grammar grammar;
    exit_status (*run)(invocation *call);
} command;

extern const command solve_command;
extern const command count_command;
extern const command encode_command;
extern const command decode_command;
extern const command models_command;
extern const command validate_command;
extern const command grade_command;
extern const command compare_command;
extern const command merge_command;
extern const command explain_command;
extern const command generate_command;

#define BOARD_FORMATS "board|line|json|svg" /* in the order of sheet_format */
#define SQUARES_HELP                                                                               \
    "A square is r5c2 (row 5 from the top, column 2) or its chess name, such as b4."

/* As many threads as the flags allow and the jobs can use. */
static inline uint32_t threads_for(const invocation *call, size_t jobs)
{
    const uint32_t allowed =
        call->options->threads > 0 ? call->options->threads : qs_processor_count();
    return allowed < jobs ? allowed : (uint32_t)jobs;
}

static inline exit_status worse(exit_status a, exit_status b)
{
    return a > b ? a : b;
}

#endif
