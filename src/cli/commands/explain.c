#include "cli/run/command.h"

#include "cli/explain/explain.h"
#include "render/explanation.h"
#include "render/glossary.h"

#include <errno.h>
#include <string.h>

enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_SVG
};

static bool open_page(const invocation *call, qs_page *onto)
{
    return qs_page_open(onto, screen_of(call->result.file),
                        call->format == FORMAT_SVG ? QS_FORMAT_SVG : QS_FORMAT_TEXT);
}

/* Where `written` is false, errno says why. */
static exit_status commit(invocation *call, bool written)
{
    if (written)
        return output_commit(&call->result);
    return errno == ENOMEM
               ? console_out_of_memory()
               : console_error("cannot write the sheet's temporary file: %s", strerror(errno));
}

static bool write_explanation(const invocation *call, const qs_explanation *explanation)
{
    qs_page onto;
    if (call->format == FORMAT_JSON)
        return write_value(explanation_json(explanation), call->result.file);
    if (!open_page(call, &onto))
        return false;
    qs_lay_out_explanation(explanation, &onto);
    return qs_page_close(&onto);
}

static exit_status explain_board(invocation *call, const qs_board *problem)
{
    qs_explanation *found = NULL;
    qs_error error;
    call->supervisor.noun = "parts of a reason tried (none before the verdict)";
    const qs_status searched = qs_explain_board(problem, call->options, &found, &error);
    call->supervisor.noun = NULL;
    console_progress("");
    if (searched == QS_OUT_OF_TIME)
        console_error("out of time before it was known whether the board has a solution");
    else if (searched == QS_CANCELLED && call->supervisor.caught != SIGPIPE)
        console_error("interrupted");
    else if (searched != QS_CANCELLED)
        console_status(searched, &error);
    if (!found)
        return exit_status_of(searched);

    exit_status status = commit(call, write_explanation(call, found));
    if (status == EXIT_DONE && found->reason && !(found->minimal && found->rechecked)) {
        console_error("out of time: there is no solution, but the reason is %s; --time-limit "
                      "SECONDS allows more",
                      found->minimal     ? "not rechecked"
                      : found->rechecked ? "not minimal"
                                         : "not minimal, and not rechecked");
        status = EXIT_UNFINISHED;
    }
    qs_explanation_free(found);
    return status;
}

static bool write_glossary(const invocation *call, const qs_glossary *glossary)
{
    qs_page onto;
    if (call->format == FORMAT_JSON)
        return write_value(glossary_json(glossary), call->result.file);
    if (!open_page(call, &onto))
        return false;
    qs_lay_out_glossary(glossary, &onto);
    return qs_page_close(&onto);
}

static exit_status explain_formula(invocation *call)
{
    qs_glossary *glossary = NULL;
    exit_status status = make_glossary(call, &glossary);
    if (status == EXIT_DONE)
        status = commit(call, write_glossary(call, glossary));
    qs_glossary_free(glossary);
    return status;
}

static bool speaks_of_formula(const invocation *call)
{
    char *const *values = call->args.values;
    return values[FLAG_LINE] || values[FLAG_VARIABLE] || values[FLAG_MAP] || values[FLAG_SIZE] ||
           values[FLAG_FIRST_VAR] || values[FLAG_ROW_STRIDE] || values[FLAG_COLUMN_STRIDE] ||
           call->options->columns != QS_READ_SQUARES;
}

static exit_status run(invocation *call)
{
    if (call->args.values[FLAG_FORMULA])
        return explain_formula(call);
    if (speaks_of_formula(call))
        return console_error(
            "--line, --variable, --size and the flags of a reading need --formula FILE");
    qs_board *problem = NULL;
    exit_status status = read_problem(&call->args, call->options, 0, NULL, &problem);
    if (status == EXIT_DONE)
        status = explain_board(call, problem);
    qs_board_free(problem);
    return status;
}

const command explain_command = {
    {
        .name = "explain",
        .job = QS_EXPLAIN,
        .operands = "N",
        .summary = "Say why a board has no solution, or put a formula into words",
        .details =
            "A reason is a minimal set of the given queens and blocked squares, and of the rows\n"
            "and columns that then cannot all have a queen. The verdict takes as long as it\n"
            "needs; the reason then gets 60 s. --time-limit bounds both together instead. If time\n"
            "runs out before the reason is minimal and rechecked, the exit status is 3.\n"
            "With --formula FILE in place of N, it draws the variables and words the "
            "clauses.\n" SQUARES_HELP,
        .example = "queensat explain 8 --queen a1,b3",
        .formats = "text|json|svg",
    },
    run,
};
