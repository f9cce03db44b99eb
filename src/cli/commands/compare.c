#include "cli/command.h"

#include "cli/json.h"
#include "render/names.h"

#include <inttypes.h>

enum {
    FORMAT_TEXT,
    FORMAT_JSON
};
enum {
    MOST_ENCODINGS = 64
};

#define ROW "%-11s %9s %10s  %-12s %-10s %8s %8s  %s\n"

typedef struct field {
    char text[24];
} field;

static field number_field(uint64_t number)
{
    field made;
    snprintf(made.text, sizeof made.text, "%" PRIu64, number);
    return made;
}

static field seconds_field(double seconds)
{
    field made = {"-"};
    if (seconds >= 0)
        snprintf(made.text, sizeof made.text, "%.3f s", seconds);
    return made;
}

static void write_row(FILE *out, const char *name, const qs_profile *row)
{
    if (row->too_large)
        fprintf(out, "%-11s too large to build: over %" PRIu64 " clauses\n", name, row->clauses);
    else
        fprintf(out, ROW, name, number_field(row->variables).text, number_field(row->clauses).text,
                verdict_name(row->verdict),
                row->one_to_one == QS_YES  ? "yes"
                : row->one_to_one == QS_NO ? "no"
                                           : "-",
                seconds_field(row->first_seconds).text, seconds_field(row->all_seconds).text,
                agreement_name(row->check));
    fflush(out);
}

static exit_status finish(invocation *call, qs_profile *const *rows, size_t count)
{
    if (call->format == FORMAT_JSON && !write_profiles_json(rows, count, call->result.file))
        return console_out_of_memory();
    exit_status status = output_commit(&call->result);
    bool gaps = false;
    for (size_t i = 0; i < count; i++) {
        gaps |= !rows[i]->too_large &&
                (rows[i]->all_seconds < 0 || rows[i]->verdict == QS_INCONCLUSIVE);
        if (rows[i]->verdict == QS_WRONG || rows[i]->check == QS_DIFFERS)
            status = worse(status, EXIT_CHECK_FAILED);
    }
    if (status == EXIT_DONE)
        console_summary("one-to-one: the raw models are as many as the solutions");
    if (status == EXIT_DONE && gaps)
        console_summary(
            "what is left open was out of reach, or unfinished within --time-limit (default %d s)",
            QS_PROFILE_SECONDS);
    return status;
}

static exit_status compare(invocation *call, const qs_board *problem)
{
    FILE *out = call->result.file;
    qs_profile *rows[MOST_ENCODINGS];
    size_t count = 0;
    qs_error error;
    qs_status measured = QS_OK;
    if (call->format == FORMAT_TEXT)
        fprintf(out, ROW, "encoding", "variables", "clauses", "verdict", "one-to-one", "first",
                "all", "check");
    for (; measured == QS_OK && count < MOST_ENCODINGS && qs_amo_name(count) && !ferror(out);
         count++) {
        qs_options_set_amo(call->options, qs_amo_name(count));
        measured = qs_profile_encoding(problem, call->options, &rows[count], &error);
        if (measured == QS_OK && call->format == FORMAT_TEXT)
            write_row(out, qs_amo_name(count), rows[count]);
    }
    if (measured != QS_OK && call->supervisor.caught != SIGPIPE)
        console_error("%s at the %s encoding; the table is incomplete",
                      measured == QS_CANCELLED ? "interrupted" : error.message,
                      qs_amo_name(count - 1));
    const exit_status status =
        measured == QS_OK ? finish(call, rows, count) : exit_status_of(measured);
    while (count > 0)
        qs_profile_free(rows[--count]);
    return status;
}

static exit_status run(invocation *call)
{
    qs_board *problem = NULL;
    exit_status status = read_problem(&call->args, call->options, 0, NULL, &problem);
    if (status == EXIT_DONE)
        status = compare(call, problem);
    qs_board_free(problem);
    return status;
}

const command compare_command = {
    {
        .name = "compare",
        .job = QS_COMPARE,
        .operands = "N",
        .summary = "Set the built-in encodings side by side",
        .details = "The limits are for each measurement; time defaults to 5 s.",
        .example = "queensat compare 10",
        .formats = "text|json",
    },
    run,
};
