#include "cli/arguments/constraint.h"

#include "cli/launch/template.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The first three are in the order of qs_relation. FLAGS ends a list. */
static const flag constraint_flags[] = {FLAG_AT_MOST, FLAG_AT_LEAST, FLAG_EXACTLY, FLAG_AGAINST,
                                        FLAGS};

static const flag board_flags[] = {FLAG_BOARD,
                                   FLAG_QUEEN,
                                   FLAG_BLOCK,
                                   FLAG_SIZE,
                                   FLAG_FIRST_VAR,
                                   FLAG_ROW_STRIDE,
                                   FLAG_COLUMN_STRIDE,
                                   FLAG_MAP,
                                   FIRST_OPTION + QS_OPTION_columns,
                                   FIRST_OPTION + QS_OPTION_up_to_symmetry,
                                   FIRST_OPTION + QS_OPTION_orientation,
                                   FLAGS};

static const flag *first_given(const arguments *args, const flag *flags)
{
    while (*flags != FLAGS && !args->values[*flags])
        flags++;
    return *flags != FLAGS ? flags : NULL;
}

bool states_constraint(const arguments *args)
{
    return first_given(args, constraint_flags) != NULL;
}

static bool depends_on_size(const arguments *args, flag which)
{
    return args->grammar->job == QS_GRADE && args->values[which] &&
           strstr(args->values[which], SLOT_N);
}

static exit_status refuse_contradictions(const arguments *args, const flag *chosen)
{
    const flag *second = first_given(args, chosen + 1);
    const flag *for_boards = first_given(args, board_flags);
    if (second)
        return console_error("--%s and --%s each say what the formula must mean; give one",
                             flag_name(*chosen), flag_name(*second));
    if (for_boards)
        return console_error("--%s is for boards, so it cannot go with --%s; drop one",
                             flag_name(*for_boards), flag_name(*chosen));
    if (*chosen == FLAG_AGAINST && args->values[FIRST_OPTION + QS_OPTION_strength])
        return console_error(
            "--strength is for boards and counts, so it cannot go with --against; drop one");
    for (size_t i = 0; *chosen == FLAG_AGAINST && i < args->operand_count; i++)
        if (strcmp(args->operands[i], "-") == 0 && strcmp(args->values[FLAG_AGAINST], "-") == 0)
            return console_error("standard input cannot be both formulas; name a file for one");
    return EXIT_DONE;
}

static qs_status read_other(constraint *self, const char *path, const qs_options *options,
                            qs_error *error)
{
    const qs_status status = qs_cnf_read(path, options, &self->own_other, error);
    self->other = self->own_other;
    return status == QS_OK ? qs_cnf_check_whole(self->other, error) : status;
}

static bool read_bound(flag which, const char *text, uint32_t *bound)
{
    uint64_t value = 0;
    qs_error error;
    const qs_status status = qs_read_count(flag_name(which), text, 0, INT32_MAX, &value, &error);
    if (status != QS_OK)
        console_error("--%s", error.message);
    *bound = (uint32_t)value;
    return status == QS_OK;
}

static bool read_bounds(constraint *self, const arguments *args, flag which)
{
    const char *value = args->values[which];
    const bool is_all = strcasecmp(value, "all") == 0;
    const char *dash = qs_is_digit(*value) ? strchr(value, '-') : NULL;
    self->is_sweep = args->grammar->job == QS_GRADE && !self->is_range && (is_all || dash);
    if (!self->is_sweep)
        return read_bound(which, value, &self->bound) &&
               (!self->is_range ||
                read_bound(FLAG_AT_MOST, args->values[FLAG_AT_MOST], &self->most));
    char first[24];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(value, "-"), value);
    self->most = INT32_MAX;
    if (!is_all &&
        !(read_bound(which, first, &self->bound) && read_bound(which, dash + 1, &self->most)))
        return false;
    if (self->bound > self->most)
        console_error("--%s %s has no bound in it; put the lower first", flag_name(which), value);
    return self->bound <= self->most;
}

exit_status constraint_read(constraint *self, const arguments *args, const qs_options *options)
{
    *self = (constraint){0};
    const flag *chosen = first_given(args, constraint_flags);
    if (!chosen)
        return args->values[FLAG_INPUTS]
                   ? console_error("--inputs needs --at-most, --at-least, --exactly or --against, "
                                   "to say what holds of them")
                   : EXIT_DONE;
    self->is_range = args->values[FLAG_AT_MOST] && args->values[FLAG_AT_LEAST];
    chosen += self->is_range;
    if (refuse_contradictions(args, chosen) != EXIT_DONE)
        return EXIT_BAD_REQUEST;

    const char *value = args->values[*chosen];
    qs_error error;
    self->is_count = *chosen != FLAG_AGAINST;
    self->relation = self->is_count ? (qs_relation)(chosen - constraint_flags) : QS_AT_MOST;
    if (self->is_count && !read_bounds(self, args, *chosen))
        return EXIT_BAD_REQUEST;

    qs_status status = QS_OK;
    if (args->values[FLAG_INPUTS] && !depends_on_size(args, FLAG_INPUTS))
        status = literal_list_read(&self->inputs, "inputs", args->values[FLAG_INPUTS], &error);
    if (status == QS_OK && !self->is_count && !depends_on_size(args, FLAG_AGAINST))
        status = read_other(self, value, options, &error);
    for (size_t i = 0; status == QS_OK && self->other && qs_cnf_warning(self->other, i); i++)
        console_warning("%s: %s", value, qs_cnf_warning(self->other, i));
    return console_status(status, &error);
}

static const char *with_size(const char *text, uint32_t size, qs_pool *pool)
{
    const placeholder slots[] = {{SLOT_N, qs_pool_printf(pool, "%u", size)}, {NULL, NULL}};
    return fill_placeholders(text, slots, pool);
}

qs_status constraint_at_size(constraint *self, const constraint *stated, const arguments *args,
                             const qs_options *options, uint32_t size, qs_error *error)
{
    *self = *stated;
    self->own_other = NULL;
    self->inputs = (variable_list){NULL, 0};
    const char *inputs = args->values[FLAG_INPUTS] ? args->values[FLAG_INPUTS]
                         : self->is_count          ? "1-" SLOT_N
                                                   : NULL;
    qs_pool pool = {0};
    qs_status status =
        inputs ? literal_list_read(&self->inputs, "inputs", with_size(inputs, size, &pool), error)
               : QS_OK;
    if (status == QS_OK && self->is_count && self->inputs.count != size)
        status =
            qs_fail(error, QS_BAD_ARGUMENT,
                    "the size is the number of inputs, but --inputs lists %zu", self->inputs.count);
    if (status == QS_OK && depends_on_size(args, FLAG_AGAINST))
        status =
            read_other(self, with_size(args->values[FLAG_AGAINST], size, &pool), options, error);
    return qs_with_message(error, qs_pool_finish(&pool, status));
}

void constraint_free(constraint *self)
{
    qs_cnf_free(self->own_other);
    free(self->inputs.variables);
}

qs_status constraint_validate(const constraint *self, const qs_cnf *cnf, const qs_options *options,
                              qs_validation **validation, qs_error *error)
{
    const variable_list *inputs = &self->inputs;
    if (self->is_range)
        return qs_validate_range(cnf, self->bound, self->most, inputs->variables, inputs->count,
                                 options, validation, error);
    return self->is_count ? qs_validate_count(cnf, self->relation, self->bound, inputs->variables,
                                              inputs->count, options, validation, error)
                          : qs_validate_against(cnf, self->other, inputs->variables, inputs->count,
                                                options, validation, error);
}

bool constraint_allows_all(const constraint *self)
{
    return self->is_count && (!self->is_range || self->most >= self->inputs.count) &&
           (self->relation == QS_AT_MOST ? self->bound >= self->inputs.count
                                         : self->relation == QS_AT_LEAST && self->bound == 0);
}

bool constraint_allows_none(const constraint *self)
{
    return self->is_count && self->relation != QS_AT_MOST &&
           (self->bound > self->inputs.count || (self->is_range && self->bound > self->most));
}
