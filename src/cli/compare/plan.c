#include "cli/compare/plan.h"

#include "base/reader.h"
#include "cli/arguments/overwrite.h"
#include "cli/launch/search_path.h"

#include <string.h>
#include <sys/utsname.h>

enum {
    MOST_REPEATS = 10000,
    DEFAULT_SEED = 1
};

static typed_text as_typed(comparison_plan *self, const char *text)
{
    return (typed_text){text, text ? printable(text, &self->pool) : NULL};
}

static const named_command *find_named(const command_list *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name.typed, name) == 0)
            return &list->items[i];
    return NULL;
}

static exit_status read_built_in_encodings(comparison_plan *self, const char *listed)
{
    const char *all = qs_amo_name(0);
    for (size_t i = 1; qs_amo_name(i); i++)
        all = qs_pool_printf(&self->pool, "%s|%s", all, qs_amo_name(i));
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
        if (!find_named(&self->encodings, qs_amo_name(index)))
            QS_PUSH(&self->pool, &self->encodings,
                    (named_command){.name = as_typed(self, qs_amo_name(index))});
        at += length;
        if (*at == '\0')
            return EXIT_DONE;
    }
}

/* What stands before the first =, unless that is part of a command, as in "cadical --seed=1" or
 * "env A=1 cadical". Otherwise NULL. */
static const char *name_in(const char *text, qs_pool *pool)
{
    const char *name = qs_pool_printf(pool, "%.*s", (int)strcspn(text, "="), text);
    const char *first = qs_pool_printf(pool, "%.*s", (int)strcspn(name, " \t"), name);
    return strchr(text, '=') && *first && !strpbrk(name, "/{\"'") && !strstr(name, " -") &&
                   (strcmp(first, name) == 0 || !find_executable(first, pool))
               ? name
               : NULL;
}

static exit_status check_command(comparison_plan *self, flag which, const command_template *words)
{
    const bool is_solver = which == FLAG_SOLVER;
    const bool has_size = !self->call->args.values[FLAG_FORMULA];
    const placeholder known[] = {{is_solver ? SLOT_FILE : SLOT_BOARD, NULL},
                                 {SLOT_OUT, NULL},
                                 {has_size ? SLOT_N : NULL, NULL},
                                 {NULL, NULL}};
    const char *unknown = template_find_unknown(words, known, &self->pool);
    if (unknown)
        return console_error("--%s has the unknown placeholder %s; use %s%s, "
                             "or put a blank inside braces that are meant as they are",
                             flag_name(which), unknown, known->name,
                             has_size ? ", {out} or {n}" : " or {out}");
    if (template_mentions(words, SLOT_BOARD) && !self->call->args.values[FLAG_BOARD])
        return console_error(
            "--encoder has {board}, which is the file of --board; give that, or drop it");
    const char *stray = template_find_operator(words);
    if (stray)
        console_warning("no shell sees --%s, so %s is an ordinary argument; for a shell, use sh -c",
                        flag_name(which), stray);
    return EXIT_DONE;
}

static exit_status add_command(comparison_plan *self, flag which, const char *value,
                               command_list *list)
{
    const char *name = name_in(value, &self->pool);
    if (!name && which == FLAG_ENCODER)
        return console_error(
            "--encoder needs a name for the table, as in 'mine=python3 mine.py {n}'");
    named_command added = {.name = as_typed(self, name ? name : value),
                           .text = as_typed(self, name ? strchr(value, '=') + 1 : value)};
    const named_command *earlier = find_named(list, added.name.typed);
    if (earlier)
        return earlier->text.typed && strcmp(earlier->text.typed, added.text.typed) == 0
                   ? EXIT_DONE
                   : console_error("two rows would be named %s; give --%s another name",
                                   added.name.label, flag_name(which));
    qs_error error;
    const qs_status status = template_parse(&added.command, added.text.typed, &self->pool, &error);
    QS_PUSH(&self->pool, list, added);
    return status == QS_OK ? check_command(self, which, &added.command)
                           : console_status(status, &error);
}

static exit_status add_commands(comparison_plan *self, flag which, command_list *list)
{
    exit_status status = EXIT_DONE;
    for (size_t i = 0; status == EXIT_DONE && flag_value(&self->call->args, which, i); i++)
        status = add_command(self, which, flag_value(&self->call->args, which, i), list);
    return status;
}

static exit_status read_encodings(comparison_plan *self)
{
    const char *listed = self->call->options->amo;
    if (self->call->args.values[FLAG_FORMULA]) {
        QS_PUSH(&self->pool, &self->encodings, (named_command){0});
        return EXIT_DONE;
    }
    const exit_status status =
        listed || !self->has_encoders ? read_built_in_encodings(self, listed) : EXIT_DONE;
    return status == EXIT_DONE ? add_commands(self, FLAG_ENCODER, &self->encodings) : status;
}

static exit_status read_solvers(comparison_plan *self)
{
    char *const *values = self->call->args.values;
    if (!values[FLAG_NO_BUILT_IN])
        QS_PUSH(&self->pool, &self->solvers,
                (named_command){.name = as_typed(self, "built-in PicoSAT")});
    else if (!values[FLAG_SOLVER])
        return console_error(
            "--no-built-in leaves no solver; add one, as in --solver 'cadical {file}'");
    return add_commands(self, FLAG_SOLVER, &self->solvers);
}

static exit_status spare_commands(comparison_plan *self)
{
    qs_pool *pool = &self->pool;
    file_list files = {0};
    for (size_t i = 0; i < self->problems.count; i++) {
        add_file(&files, self->problems.items[i].path, pool);
        const placeholder values[] = {
            {SLOT_N, qs_pool_printf(pool, "%u", self->problems.items[i].size)}, {NULL, NULL}};
        for (size_t k = 0; k < self->solvers.count; k++)
            add_command_files(&files, template_fill(&self->solvers.items[k].command, values, pool),
                              pool);
        for (size_t k = 0; k < self->encodings.count; k++)
            add_command_files(&files,
                              template_fill(&self->encodings.items[k].command, values, pool), pool);
    }
    const char *plot = self->call->args.values[FLAG_PLOT];
    const exit_status status = claim_file(&files, result_path(&self->call->args), pool);
    return status == EXIT_DONE && plot ? claim_file(&files, plot, pool) : status;
}

static const char *name_processor(qs_pool *pool)
{
    struct utsname system;
    const char *name = uname(&system) == 0 ? system.machine : "unknown";
    qs_reader reader;
    qs_reader_open(&reader, "/proc/cpuinfo", NULL, NULL);
    const char *line;
    do
        line = qs_reader_next(&reader);
    while (line && !(qs_skip_keywords(&line, "model name") && strstr(line, ": ")));
    name = printable(line ? strstr(line, ": ") + 2 : name, pool);
    qs_reader_close(&reader);
    return name;
}

static bool read_numbers(comparison_plan *self)
{
    const arguments *args = &self->call->args;
    qs_error error;
    if (args->values[FLAG_SEED] && qs_read_count("seed", args->values[FLAG_SEED], 0, INT64_MAX,
                                                 &self->seed, &error) != QS_OK) {
        console_error("--%s", error.message);
        return false;
    }
    return flag_count(args, FLAG_REPEAT, MOST_REPEATS, &self->repeats) &&
           flag_seconds(args, FLAG_RUN_LIMIT, &self->encoder_seconds);
}

exit_status comparison_plan_read(comparison_plan *self, invocation *call)
{
    char *const *values = call->args.values;
    const double limit = call->options->time_limit;
    *self = (comparison_plan){.call = call,
                              .seconds = limit > 0 ? limit : QS_PROFILE_SECONDS,
                              .encoder_seconds = DEFAULT_RUN_SECONDS,
                              .repeats = 1,
                              .seed = DEFAULT_SEED,
                              .shuffles = values[FLAG_REPEAT] || values[FLAG_SEED],
                              .has_encoders = values[FLAG_ENCODER],
                              .wants_strength = !values[FLAG_SOLVER] && !values[FLAG_FORMULA] &&
                                                call->format != AS_SVG};
    self->wants_profiles = self->wants_strength && !self->has_encoders;
    self->diagonals = as_typed(self, values[FIRST_OPTION + QS_OPTION_diagonals]);
    self->queens = as_typed(self, values[FLAG_QUEEN]);
    self->blocks = as_typed(self, values[FLAG_BLOCK]);
    self->processor = name_processor(&self->pool);
    exit_status status = read_numbers(self) ? read_encodings(self) : EXIT_BAD_REQUEST;
    if (status == EXIT_DONE)
        status = read_solvers(self);
    if (status == EXIT_DONE)
        status = read_problems(self);
    if (status == EXIT_DONE && self->has_encoders && has_marks(&call->args))
        console_warning("an encoder is not told of --queen and --block, so its own command must "
                        "add those squares");
    if (status == EXIT_DONE)
        status = spare_commands(self);
    return status == EXIT_DONE && self->pool.failed ? console_out_of_memory() : status;
}

void comparison_plan_free(comparison_plan *self)
{
    for (size_t i = 0; i < self->problems.count; i++)
        qs_board_free(self->problems.items[i].board);
    qs_pool_release(&self->pool);
}
