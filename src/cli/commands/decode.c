#include "cli/command.h"

#include "render/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum {
    FAULTS_SHOWN = 10
};

typedef struct decoding {
    sheet listing;
    uint64_t invalid;
    struct {
        uint64_t model;
        qs_fault fault;
    } faults[FAULTS_SHOWN];
} decoding;

static bool add_board(void *context, const qs_board *board, const qs_fault *fault)
{
    decoding *self = context;
    if (fault->kind != QS_FAULT_NONE && self->invalid++ < FAULTS_SHOWN) {
        self->faults[self->invalid - 1].model = self->listing.count + 1;
        self->faults[self->invalid - 1].fault = *fault;
    }
    return qs_sheet_add_board(&self->listing, board, fault);
}

static exit_status judge(const decoding *self, bool whole)
{
    const uint64_t count = self->listing.count;
    for (uint64_t i = 0; i < self->invalid && i < FAULTS_SHOWN; i++)
        console_error("model %" PRIu64 " is not a solution: %s", self->faults[i].model,
                      self->faults[i].fault.reason);
    if (self->invalid > FAULTS_SHOWN)
        console_error("%" PRIu64 " of the %" PRIu64 " models are not solutions", self->invalid,
                      count);
    if (self->invalid > 0)
        return EXIT_CHECK_FAILED;
    if (whole && count == 0)
        console_summary("no board: the solver says that the formula is unsatisfiable");
    else if (whole)
        console_summary("%" PRIu64 " valid solution%s", count, plural(count));
    return EXIT_DONE;
}

static exit_status decode(invocation *call, const char *path, const qs_board *problem,
                          const qs_numbering *numbering)
{
    decoding self = {.invalid = 0};
    if (!qs_sheet_open(&self.listing, screen_of(call->result.file), (qs_sheet_format)call->format,
                       problem))
        return console_error("cannot start the listing: %s", strerror(errno));
    qs_error error;
    qs_answer_claims claims;
    const qs_status read =
        qs_decode(path, call->options, problem, numbering, add_board, &self, &claims, &error);
    if (!qs_sheet_close(&self.listing, read == QS_OK))
        return console_error("cannot write the sheet's temporary file: %s", strerror(errno));
    fflush(call->result.file);
    if (claims.model_after_unsat)
        console_warning(
            "the answer says that the formula is unsatisfiable, and then gives a model");
    const exit_status status = read == QS_OK || ferror(call->result.file)
                                   ? output_commit(&call->result)
                                   : console_status(read, &error);
    return ferror(call->result.file) ? status : worse(status, judge(&self, status == EXIT_DONE));
}

/* The formula is first asked for its own size, so that a mismatch shows as one. */
static qs_status infer(const invocation *call, qs_layout layout, qs_board **problem,
                       qs_numbering **numbering, qs_error *error)
{
    qs_cnf *cnf = NULL;
    qs_status status = qs_cnf_read(call->args.values[FLAG_FORMULA], call->options, &cnf, error);
    if (status == QS_OK)
        status = qs_numbering_infer(cnf, layout, call->options, numbering, error);
    if (status == QS_UNSURE && *problem) {
        layout.size = qs_board_size(*problem);
        status = qs_numbering_infer(cnf, layout, call->options, numbering, error);
    }
    if (status == QS_OK && !*problem) {
        status = qs_board_new(qs_numbering_size(*numbering), problem, error);
        status = status == QS_OK ? apply_marks(&call->args, *problem, error) : status;
    }
    if (status == QS_OK)
        status = qs_numbering_orient(numbering, cnf, *problem, error);
    qs_cnf_free(cnf);
    return status;
}

/* Leaves `numbering` at NULL where the answer is to settle how its columns are written. */
static exit_status choose_numbering(const invocation *call, qs_board **problem,
                                    qs_numbering **numbering)
{
    char *const *values = call->args.values;
    qs_layout layout;
    qs_error error;
    const exit_status status = read_numbering(&call->args, call->options, &layout, numbering);
    if (status != EXIT_DONE)
        return status;
    if (*numbering)
        return values[FLAG_FORMULA]
                   ? console_error("--map and --formula each give the reading; drop one")
                   : EXIT_DONE;
    if (values[FLAG_FORMULA])
        return console_status(infer(call, layout, problem, numbering, &error), &error);
    if (call->options->columns == QS_READ_SQUARES) {
        layout.size = qs_board_size(*problem);
        return console_status(qs_numbering_new(layout, numbering, &error), &error);
    }
    if (values[FLAG_FIRST_VAR] || values[FLAG_ROW_STRIDE] || values[FLAG_COLUMN_STRIDE])
        return console_error("--columns takes a place for its variables only along with --formula");
    console_warning(
        "the details of --columns are guessed from the first model; --formula settles them");
    return EXIT_DONE;
}

static exit_status run(invocation *call)
{
    const arguments *args = &call->args;
    qs_board *problem = NULL;
    qs_numbering *numbering = NULL;
    const char *path = args->operand_count > 0 ? args->operands[0] : NULL;
    exit_status status =
        states_problem(args) ? read_problem(args, call->options, 1, &path, &problem)
        : args->operand_count > 1
            ? console_error("\"%s\" is one argument too many; give one answer", args->operands[1])
            : EXIT_DONE;
    if (status == EXIT_DONE)
        status = choose_numbering(call, &problem, &numbering);
    if (status == EXIT_DONE && !path && screen_of(stdin).width > 0)
        console_summary("reading the answer from the keyboard; end it with Ctrl-D");
    if (status == EXIT_DONE)
        status = decode(call, path ? path : "-", problem, numbering);
    qs_numbering_free(numbering);
    qs_board_free(problem);
    return status;
}

const command decode_command = {
    {
        .name = "decode",
        .job = QS_DECODE,
        .operands = "N [ANSWER]",
        .summary = "Turn a solver's answer into a board, and check it",
        .details =
            "Reads s and v lines, MiniSat's result file, an SMT solver's model or a bare list\n"
            "of literals, from standard input unless ANSWER is given. With --formula, N may\nbe "
            "left out.",
        .example = "queensat encode 50 | cadical | queensat decode 50",
        .formats = BOARD_FORMATS,
    },
    run,
};
