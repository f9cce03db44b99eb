/* What `compare` is to solve: the boards of some sizes, those of files, or finished formulas. */
#include "cli/compare/plan.h"

#include <string.h>

qs_status read_formula(const char *path, const qs_options *options, qs_cnf **cnf, qs_error *error)
{
    const qs_status status = qs_cnf_read(path, options, cnf, error);
    return status == QS_OK ? qs_cnf_check_whole(*cnf, error) : status;
}

/* Takes the board over, if there is one. */
static exit_status add_problem(comparison_plan *self, qs_board *board, const char *path)
{
    if (!QS_RESERVE(&self->pool, &self->problems, 1)) {
        qs_board_free(board);
        return console_out_of_memory();
    }
    QS_PUSH(&self->pool, &self->problems,
            (compared_problem){board, board ? qs_board_size(board) : 0, path,
                               path ? printable(path, &self->pool) : NULL});
    return EXIT_DONE;
}

/* A faulty file must not wait until the sweep reaches it. It is read again then, so that only one
 * is ever in memory. */
static exit_status read_formulas(comparison_plan *self)
{
    static const flag for_boards[] = {FLAG_SIZES,
                                      FLAG_BOARD,
                                      FLAG_QUEEN,
                                      FLAG_BLOCK,
                                      FLAG_ENCODER,
                                      FIRST_OPTION + QS_OPTION_amo,
                                      FIRST_OPTION + QS_OPTION_rows_only};
    const arguments *args = &self->call->args;
    for (size_t i = 0; i < sizeof for_boards / sizeof *for_boards; i++)
        if (args->values[for_boards[i]])
            return console_error("--formula stands in place of a problem and its encodings, so it "
                                 "cannot go with --%s; drop one",
                                 flag_name(for_boards[i]));
    if (args->operand_count > 0)
        return console_error(
            "\"%s\" is one argument too many; give each file its own --formula, and no size",
            args->operands[0]);
    const qs_options options = {.monitor = self->call->options->monitor};
    exit_status status = EXIT_DONE;
    const char *path;
    for (size_t i = 0; status == EXIT_DONE && (path = flag_value(args, FLAG_FORMULA, i)); i++) {
        struct stat facts;
        if (strcmp(path, "-") == 0 || (stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode)))
            return console_error(
                "%s can be read only once; save it, and give that file to --formula", path);
        qs_cnf *cnf = NULL;
        qs_error error;
        status = console_status(read_formula(path, &options, &cnf, &error), &error);
        for (size_t k = 0; status == EXIT_DONE && qs_cnf_warning(cnf, k); k++)
            console_warning("%s: %s", path, qs_cnf_warning(cnf, k));
        qs_cnf_free(cnf);
        if (status == EXIT_DONE)
            status = add_problem(self, NULL, path);
    }
    return status;
}

static exit_status read_boards(comparison_plan *self)
{
    arguments one = self->call->args;
    exit_status status = EXIT_DONE;
    size_t index = 0;
    do {
        const char *path = flag_value(&self->call->args, FLAG_BOARD, index);
        one.values[FLAG_BOARD] = (char *)path;
        qs_board *board = NULL;
        status = read_problem(&one, self->call->options, 0, NULL, &board);
        status = worse(status, add_problem(self, board, path));
    } while (status == EXIT_DONE && flag_value(&self->call->args, FLAG_BOARD, ++index));
    return status;
}

static exit_status add_size(comparison_plan *self, uint32_t size)
{
    qs_board *board = NULL;
    qs_error error;
    qs_status status = qs_board_new(size, &board, &error);
    if (status == QS_OK)
        status = apply_marks(&self->call->args, board, &error);
    if (status != QS_OK)
        console_error("at size %u: %s", size, error.message);
    else if (self->problems.count == 0)
        warn_of_clash(board);
    return worse(exit_status_of(status), add_problem(self, board, NULL));
}

exit_status read_problems(comparison_plan *self)
{
    const arguments *args = &self->call->args;
    if (args->values[FLAG_FORMULA])
        return read_formulas(self);
    if (!args->values[FLAG_SIZES])
        return read_boards(self);
    if (args->values[FLAG_BOARD])
        return console_error("--board is for one size alone; drop it, or drop --sizes");
    if (args->operand_count > 0)
        return console_error("\"%s\" is one argument too many; list every size in --sizes, with "
                             "commas, and quote the command of a solver",
                             args->operands[0]);
    uint32_t sizes[QS_MAX_SIZE];
    size_t count = 0;
    exit_status status = read_sizes(args->values[FLAG_SIZES], sizes, &count);
    for (size_t i = 0; status == EXIT_DONE && i < count; i++)
        status = add_size(self, sizes[i]);
    return status;
}
