#include "cli/compare/plan.h"

#include "cli/arguments/overwrite.h"

#include <string.h>

qs_status problem_of_size(const comparison_plan *self, uint32_t size, qs_board **problem,
                          qs_error *error)
{
    const qs_status status = qs_board_new(size, problem, error);
    return status == QS_OK ? apply_marks(&self->call->args, *problem, error) : status;
}

/* A fault of the flags must not wait until the sweep reaches it. */
static exit_status check_size(const comparison_plan *self, uint32_t size)
{
    qs_board *problem = NULL;
    qs_error error;
    const qs_status status = problem_of_size(self, size, &problem, &error);
    if (status != QS_OK)
        console_error("at size %u: %s", size, error.message);
    else if (size == self->sizes[0])
        warn_of_clash(problem);
    qs_board_free(problem);
    return exit_status_of(status);
}

static exit_status read_problems(comparison_plan *self)
{
    const arguments *args = &self->call->args;
    if (!args->values[FLAG_SIZES]) {
        const exit_status status = read_problem(args, self->call->options, 0, NULL, &self->board);
        if (status == EXIT_DONE)
            self->sizes[self->size_count++] = qs_board_size(self->board);
        return status;
    }
    if (args->values[FLAG_BOARD])
        return console_error("--board is for one size alone; drop it, or drop --sizes");
    if (args->operand_count > 0)
        return console_error("\"%s\" is one argument too many; list every size in --sizes, with "
                             "commas, and quote the command of a solver",
                             args->operands[0]);
    exit_status status = read_sizes(args->values[FLAG_SIZES], self->sizes, &self->size_count);
    for (size_t i = 0; status == EXIT_DONE && i < self->size_count; i++)
        status = check_size(self, self->sizes[i]);
    return status;
}

static void add_encoding(comparison_plan *self, const char *name)
{
    for (size_t i = 0; i < self->encodings.count; i++)
        if (strcmp(self->encodings.items[i], name) == 0)
            return;
    QS_PUSH(&self->pool, &self->encodings, name);
}

static exit_status read_encodings(comparison_plan *self)
{
    const char *all = qs_amo_name(0);
    for (size_t i = 1; qs_amo_name(i); i++)
        all = qs_pool_printf(&self->pool, "%s|%s", all, qs_amo_name(i));
    const char *listed = self->call->options->amo;
    for (const char *at = listed ? listed : all;; at++) {
        at += strspn(at, " ");
        const size_t length = strcspn(at, listed ? "," : "|");
        const char *name = qs_pool_printf(&self->pool, "%.*s", (int)length, at);
        uint64_t index = 0;
        qs_error error;
        if (self->pool.failed)
            return console_out_of_memory();
        if (qs_read_choice("--amo", name, all, &index, &error) != QS_OK)
            return console_error("%s", error.message);
        add_encoding(self, qs_amo_name(index));
        at += length;
        if (*at == '\0')
            return EXIT_DONE;
    }
}

static exit_status add_solver(comparison_plan *self, const char *text)
{
    static const placeholder known[] = {
        {SLOT_FILE, NULL}, {SLOT_ANSWER, NULL}, {SLOT_N, NULL}, {NULL, NULL}};
    for (size_t i = BUILT_IN + 1; i < self->solvers.count; i++)
        if (strcmp(self->solvers.items[i].name, text) == 0)
            return EXIT_DONE;
    compared_solver solver = {.name = text, .label = printable(text, &self->pool)};
    qs_error error;
    const qs_status status = template_parse(&solver.command, text, &self->pool, &error);
    if (status != QS_OK)
        return console_status(status, &error);
    const char *unknown = template_find_unknown(&solver.command, known, &self->pool);
    if (unknown)
        return console_error("--solver has the unknown placeholder %s; use {file}, {out} or {n}, "
                             "or put a blank inside braces that are meant as they are",
                             unknown);
    const char *stray = template_find_operator(&solver.command);
    if (stray)
        console_warning(
            "no shell sees --solver, so %s is an ordinary argument; for a shell, use sh -c", stray);
    QS_PUSH(&self->pool, &self->solvers, solver);
    return EXIT_DONE;
}

static exit_status spare_solvers(comparison_plan *self)
{
    qs_pool *pool = &self->pool;
    file_list files = {0};
    for (size_t size = 0; size < self->size_count; size++) {
        const placeholder values[] = {{SLOT_N, qs_pool_printf(pool, "%u", self->sizes[size])},
                                      {NULL, NULL}};
        for (size_t i = BUILT_IN + 1; i < self->solvers.count; i++)
            add_command_files(&files, template_fill(&self->solvers.items[i].command, values, pool),
                              pool);
    }
    return claim_file(&files, result_path(&self->call->args), pool);
}

static variant_flag read_variant(comparison_plan *self, flag which)
{
    const char *typed = self->call->args.values[which];
    return (variant_flag){typed, typed ? printable(typed, &self->pool) : NULL};
}

exit_status comparison_plan_read(comparison_plan *self, invocation *call)
{
    static const compared_solver built_in = {.name = "built-in PicoSAT",
                                             .label = "built-in PicoSAT"};
    const double limit = call->options->time_limit;
    *self = (comparison_plan){.call = call,
                              .seconds = limit > 0 ? limit : QS_PROFILE_SECONDS,
                              .wants_profiles =
                                  !call->args.values[FLAG_SOLVER] && call->format != AS_SVG};
    self->board_file = read_variant(self, FLAG_BOARD);
    self->diagonals = read_variant(self, FIRST_OPTION + QS_OPTION_diagonals);
    self->queens = read_variant(self, FLAG_QUEEN);
    self->blocks = read_variant(self, FLAG_BLOCK);
    QS_PUSH(&self->pool, &self->solvers, built_in);
    exit_status status = read_encodings(self);
    for (size_t i = 0; status == EXIT_DONE && flag_value(&call->args, FLAG_SOLVER, i); i++)
        status = add_solver(self, flag_value(&call->args, FLAG_SOLVER, i));
    if (status == EXIT_DONE)
        status = read_problems(self);
    if (status == EXIT_DONE)
        status = spare_solvers(self);
    return status == EXIT_DONE && self->pool.failed ? console_out_of_memory() : status;
}

void comparison_plan_free(comparison_plan *self)
{
    qs_board_free(self->board);
    qs_pool_release(&self->pool);
}
