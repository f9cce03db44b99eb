#include "cli/run/command.h"

#include "cli/compare/unsat_check.h"
#include "render/text.h"

#include <queensat/compare.h>

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum {
    FAULTS_SHOWN = 10
};

#define OTHER_PROBLEM "if the formula is for another problem, state that one"

typedef struct decoding {
    invocation *call;
    qs_board *problem;
    qs_board *exported; /* the problem in the formula's comments, if the arguments state one too */
    qs_numbering *numbering;
    sheet listing;
    qs_answer_claims claims;
    uint64_t disputed; /* the first model that solves `problem` but not `exported`, or 0 */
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
    if (fault->kind == QS_FAULT_NONE && self->exported && qs_breaks_marks(board, self->exported)) {
        self->disputed = self->listing.count + 1;
        return false;
    }
    return qs_sheet_add_board(&self->listing, board, fault);
}

static exit_status report_faults(const decoding *self)
{
    for (uint64_t i = 0; i < self->invalid && i < FAULTS_SHOWN; i++)
        console_error("model %" PRIu64 " is not a solution: %s", self->faults[i].model,
                      self->faults[i].fault.reason);
    if (self->invalid > FAULTS_SHOWN)
        console_error("%" PRIu64 " of the %" PRIu64 " models read are not solutions", self->invalid,
                      self->listing.count);
    return self->invalid > 0 ? EXIT_CHECK_FAILED : EXIT_DONE;
}

/* Checks the claim that the problem has no solutions but the answer's, which may be none. A formula
 * that breaks symmetry rightly has just one of each class, so `unique` may become true. */
static exit_status check_claim(const decoding *self, bool *unique)
{
    const qs_answer_claims *claims = &self->claims;
    qs_options options = *self->call->options;
    options.time_limit = options.time_limit > 0 ? options.time_limit : QS_PROFILE_SECONDS;
    unsat_check check = {
        .problem = self->problem, .options = &options, .listed = claims->solutions};
    qs_error error;
    qs_status status = unsat_check_claim(&check, false, &error);
    *unique = check.has_solution && claims->solutions > 0 && claims->solutions == claims->classes;
    if (status == QS_OK && *unique) {
        options.unique = true;
        check =
            (unsat_check){.problem = self->problem, .options = &options, .listed = claims->classes};
        status = unsat_check_claim(&check, false, &error);
    }
    if (status != QS_OK)
        return console_status(status, &error);
    const char *other = claims->solutions > 0 ? " other" : "";
    if (check.has_solution) {
        console_error("the answer says that there is no%s solution, but %s has one; " OTHER_PROBLEM,
                      other, qs_heading_of(self->problem).text);
        return EXIT_CHECK_FAILED;
    }
    if (unsat_is_confirmed(&check))
        return EXIT_DONE;
    console_error("the answer says that there is no%s solution, which could not be checked within "
                  "the limits; --time-limit SECONDS allows more than %g s",
                  other, options.time_limit);
    return EXIT_UNFINISHED;
}

/* Of an answer that was read to its end, and has no invalid board. */
static exit_status summarize(const decoding *self)
{
    const qs_answer_claims *claims = &self->claims;
    if (claims->model_after_unsat) {
        console_error("the answer says that the formula is unsatisfiable, and then gives a model");
        return EXIT_CHECK_FAILED;
    }
    bool unique = false;
    const exit_status status =
        claims->complete || claims->models == 0 ? check_claim(self, &unique) : EXIT_DONE;
    if (status != EXIT_DONE)
        return status;
    const board_heading problem = qs_heading_of(self->problem);
    /* With --formula, it may not be plain which problem was checked. */
    const bool names = claims->complete || self->call->args.values[FLAG_FORMULA];
    char scope[sizeof problem.text + 64];
    snprintf(scope, sizeof scope, "%s%s%s%s", names ? " of " : "", names ? problem.text : "",
             claims->complete ? "; it has no others" : "",
             unique ? " but their rotations and reflections" : "");
    if (claims->models == 0)
        console_summary("no board: the solver says that the formula is unsatisfiable, and a second "
                        "search agrees that %s has no solution",
                        problem.text);
    else if (claims->models == claims->solutions)
        console_summary("%" PRIu64 " valid solution%s%s", claims->models, plural(claims->models),
                        scope);
    else
        console_summary("%" PRIu64 " models, and %" PRIu64 " distinct solution%s%s", claims->models,
                        claims->solutions, plural(claims->solutions), scope);
    return EXIT_DONE;
}

static exit_status decode(decoding *self, const char *path)
{
    invocation *call = self->call;
    if (!qs_sheet_open(&self->listing, screen_of(call->result.file), (qs_sheet_format)call->format,
                       self->problem))
        return console_error("cannot start the listing: %s", strerror(errno));
    qs_error error;
    const qs_status read = qs_decode(path, call->options, self->problem, self->numbering, add_board,
                                     self, &self->claims, &error);
    if (!qs_sheet_close(&self->listing, read == QS_OK))
        return console_error("cannot write the sheet's temporary file: %s", strerror(errno));
    fflush(call->result.file);
    if (ferror(call->result.file))
        return output_commit(&call->result);
    exit_status status =
        self->disputed > 0
            ? console_error(
                  "model %" PRIu64 " solves the problem in the arguments, %s, but not the "
                  "one in the comments of %s, %s; give only the arguments or only --formula",
                  self->disputed, qs_heading_of(self->problem).text,
                  call->args.values[FLAG_FORMULA], qs_heading_of(self->exported).text)
        : read == QS_UNSURE ? console_error("%s, so give it with --formula", error.message)
        : read == QS_OK     ? output_commit(&call->result)
                            : console_status(read, &error);
    status = worse(status, report_faults(self));
    return status == EXIT_DONE ? summarize(self) : status;
}

/* The formula is first asked for its own size, so that a mismatch shows as one. Its comments give
 * the problem only if no argument says anything of that. */
static qs_status infer(decoding *self, qs_layout layout, qs_error *error)
{
    const invocation *call = self->call;
    qs_cnf *cnf = NULL;
    qs_status status = qs_cnf_read(call->args.values[FLAG_FORMULA], call->options, &cnf, error);
    if (status == QS_OK)
        status = qs_cnf_problem(cnf, &self->exported, error);
    if (!self->problem && !call->args.values[FLAG_QUEEN] && !call->args.values[FLAG_BLOCK]) {
        self->problem = self->exported;
        self->exported = NULL;
    }
    if (status == QS_OK)
        status = qs_numbering_infer(cnf, layout, call->options, &self->numbering, error);
    if (status == QS_UNSURE && self->problem) {
        layout.size = qs_board_size(self->problem);
        status = qs_numbering_infer(cnf, layout, call->options, &self->numbering, error);
    }
    if (status == QS_OK && !self->problem) {
        status = qs_board_new(qs_numbering_size(self->numbering), &self->problem, error);
        status = status == QS_OK ? apply_marks(&call->args, self->problem, error) : status;
    }
    if (status == QS_OK)
        status = qs_numbering_orient(&self->numbering, cnf, self->problem, error);
    qs_cnf_free(cnf);
    return status;
}

/* Leaves `numbering` at NULL where the answer is to settle how its columns are written. */
static exit_status choose_numbering(decoding *self)
{
    const invocation *call = self->call;
    qs_numbering **numbering = &self->numbering;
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
        return console_status(infer(self, layout, &error), &error);
    if (call->options->columns == QS_READ_SQUARES) {
        layout.size = qs_board_size(self->problem);
        return console_status(qs_numbering_new(layout, numbering, &error), &error);
    }
    if (values[FLAG_FIRST_VAR] || values[FLAG_ROW_STRIDE] || values[FLAG_COLUMN_STRIDE])
        return console_error("--columns takes a place for its variables only along with --formula");
    console_warning("the details of --columns are guessed from the models; --formula settles them");
    return EXIT_DONE;
}

static exit_status run(invocation *call)
{
    const arguments *args = &call->args;
    decoding self = {.call = call};
    const char *path = args->operand_count > 0 ? args->operands[0] : NULL;
    exit_status status =
        args->values[FLAG_BOARD] || has_size_operand(args)
            ? read_problem(args, call->options, 1, &path, &self.problem)
        : args->operand_count > 1
            ? console_error("\"%s\" is one argument too many; give one answer", args->operands[1])
            : EXIT_DONE;
    if (status == EXIT_DONE)
        status = choose_numbering(&self);
    if (status == EXIT_DONE && !path && screen_of(stdin).width > 0)
        console_summary("reading the answer from the keyboard; end it with Ctrl-D");
    if (status == EXIT_DONE)
        status = decode(&self, path ? path : "-");
    qs_numbering_free(self.numbering);
    qs_board_free(self.exported);
    qs_board_free(self.problem);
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
            "left out, and an export then gives its own problem. A claim that there is no\n"
            "solution, or no other, is checked too.",
        .example = "queensat encode 50 | cadical | queensat decode 50",
        .formats = BOARD_FORMATS,
    },
    run,
};
