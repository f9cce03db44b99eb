#include "cli/run/expectation.h"

#include "base/budget.h"
#include "cli/io/file_kind.h"
#include "cnf/cnf.h"

#include <stdlib.h>
#include <string.h>

static qs_status make_problem(const arguments *args, const qs_options *options, uint32_t size,
                              qs_board **problem, qs_error *error)
{
    const char *path = args->values[FLAG_BOARD];
    const qs_status status = path ? read_board_file(path, size, options, problem, error)
                                  : qs_board_new(size, problem, error);
    return status == QS_OK ? apply_marks(args, *problem, error) : status;
}

exit_status expectation_read(expectation *self, const arguments *args, const qs_options *options)
{
    *self = (expectation){0};
    exit_status status = constraint_read(&self->constraint, args, options);
    if (status != EXIT_DONE || states_constraint(args))
        return status;
    status = read_numbering(args, options, &self->layout, &self->map);
    const uint32_t size = self->map ? qs_numbering_size(self->map) : self->layout.size;
    if (status != EXIT_DONE ||
        !(args->values[FLAG_BOARD] || self->layout.size != 0 || (size != 0 && has_marks(args))))
        return status;
    qs_error error;
    status = console_status(make_problem(args, options, size, &self->problem, &error), &error);
    if (status != EXIT_DONE)
        return status;

    self->layout.size = qs_board_size(self->problem);
    return EXIT_DONE;
}

void expectation_free(expectation *self)
{
    qs_numbering_free(self->map);
    sized_expectation_free(self);
}

void sized_expectation_free(expectation *sized)
{
    qs_board_free(sized->problem);
    constraint_free(&sized->constraint);
}

qs_status expectation_at_size(const invocation *call, const expectation *stated, uint32_t size,
                              expectation *sized, qs_error *error)
{
    *sized = (expectation){.layout = stated->layout, .map = stated->map};
    sized->layout.size = size;
    if (states_constraint(&call->args))
        return constraint_at_size(&sized->constraint, &stated->constraint, &call->args,
                                  call->options, size, error);
    if (!stated->problem)
        return make_problem(&call->args, call->options, size, &sized->problem, error);
    /* The board file may have been a pipe, so it is not read again. */
    qs_status status = qs_board_new(size, &sized->problem, error);
    for (qs_square at = {0, 0}; at.row < size; at.row++)
        for (at.column = 0; at.column < size && status == QS_OK; at.column++)
            status = qs_board_mark(sized->problem, at, qs_board_at(stated->problem, at), error);
    return status;
}

/* Copied, so that a batch need not keep a formula while its finding waits to be printed. */
static char **copy_warnings(const qs_cnf *cnf, const qs_validation *validation)
{
    size_t of_form = 0;
    while (qs_cnf_warning(cnf, of_form))
        of_form++;
    const size_t count = of_form + (validation ? validation->warning_count : 0);
    char **warnings = calloc(count + 1, sizeof *warnings);
    for (size_t i = 0, kept = 0; warnings && i < count; i++)
        kept += (warnings[kept] = strdup(i < of_form ? qs_cnf_warning(cnf, i)
                                                     : validation->warnings[i - of_form])) != NULL;
    return warnings;
}

static qs_status validate_board(const invocation *call, const expectation *expected,
                                const qs_cnf *cnf, qs_validation **validation, qs_error *error)
{
    qs_numbering *inferred = NULL;
    qs_board *marked = NULL;
    qs_status status =
        expected->map ? QS_OK
                      : qs_numbering_infer(cnf, expected->layout, call->options, &inferred, error);
    /* A formula that is being judged does not get to state its own problem. */
    if (status == QS_OK && !expected->problem &&
        (has_marks(&call->args) || call->args.grammar->job != QS_VALIDATE))
        status =
            make_problem(&call->args, call->options, qs_numbering_size(inferred), &marked, error);
    if (status == QS_OK)
        status = qs_validate(cnf, inferred ? inferred : expected->map,
                             marked ? marked : expected->problem, call->options, validation, error);
    qs_board_free(marked);
    qs_numbering_free(inferred);
    return status;
}

static const char *what_would_help(const arguments *args, const char *path, qs_status status)
{
    if (args->grammar->job == QS_VALIDATE && kind_of_file(path) == KIND_PROGRAM &&
        (status == QS_BAD_INPUT || status == QS_UNSURE))
        return ". This looks like a program: grade runs one and validates what it writes, as in "
               "grade queens.py";
    if (status == QS_TURNED)
        return "; give --orientation any if that is how it was meant, or else --orientation "
               "as-numbered";
    if (status == QS_UNSURE)
        return " (see --map, --size, --columns, --first-var, --row-stride and --column-stride). "
               "If it is no board but a count, give --at-most, --at-least or --exactly";
    return status == QS_BAD_ARGUMENT && states_constraint(args) ? " (see --inputs)" : "";
}

finding validate_file(const invocation *call, const expectation *expected, const char *path)
{
    finding found = {.file = path,
                     .up_to_symmetry = call->options->up_to_symmetry,
                     .strict = call->options->strict,
                     .wants_strength = call->options->strength};
    qs_cnf *cnf = NULL;
    qs_error error;
    const double started = qs_now();
    qs_status status = qs_cnf_read(path, call->options, &cnf, &error);
    qs_options rest = *call->options;
    rest.time_limit = qs_seconds_left(rest.time_limit, started);
    found.was_read = status == QS_OK;
    found.variables = found.was_read ? qs_cnf_variables(cnf) : 0;
    found.clauses = found.was_read ? qs_clause_count(&cnf->formula) : 0;
    if (found.was_read && qs_cnf_form_fault(cnf) &&
        !(found.form_fault = strdup(qs_cnf_form_fault(cnf))))
        status = qs_with_message(&error, QS_OUT_OF_MEMORY);
    if (status == QS_OK)
        status =
            states_constraint(&call->args)
                ? constraint_validate(&expected->constraint, cnf, &rest, &found.validation, &error)
                : validate_board(call, expected, cnf, &found.validation, &error);
    if (found.was_read)
        found.warnings = copy_warnings(cnf, found.validation);
    qs_cnf_free(cnf);

    found.status = status;
    const bool names_file = status == QS_BAD_INPUT || status == QS_IO_ERROR ||
                            status == QS_TOO_LARGE || status == QS_UNSURE || status == QS_TURNED ||
                            status == QS_CHECK_FAILED;
    if (status != QS_OK &&
        asprintf(&found.failure, "%s%s%s%s", names_file ? "" : path, names_file ? "" : ": ",
                 error.message, what_would_help(&call->args, path, status)) < 0)
        found.failure = NULL;
    return found;
}

void finding_free(finding *self)
{
    for (char **warning = self->warnings; warning && *warning; warning++)
        free(*warning);
    free(self->warnings);
    free(self->failure);
    free(self->form_fault);
    qs_validation_free(self->validation);
}
