#include "validate/inputs.h"

#include <queensat/limits.h>

#include <string.h>

enum {
    RANGES_LISTED = 8
};

static qs_status check_inputs(qs_clause inputs, qs_error *error)
{
    if (inputs.length > QS_MAX_VARIABLES)
        return qs_fail(error, QS_TOO_LARGE, "the inputs are past the limit of %d variables",
                       QS_MAX_VARIABLES);
    qs_pool pool = {0};
    qs_literals sorted = {0};
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < inputs.length; i++)
        if (qs_is_literal(inputs.literals[i]))
            QS_PUSH(&pool, &sorted, qs_variable(inputs.literals[i]));
        else
            status = qs_fail(error, QS_BAD_ARGUMENT,
                             "input %zu is %d, which is no literal; variables start at 1", i + 1,
                             inputs.literals[i]);
    qs_sort_unique(&sorted);
    bool *seen = qs_pool_alloc(&pool, sorted.count, sizeof *seen);
    for (size_t i = 0; status == QS_OK && !pool.failed && i < inputs.length; i++) {
        const qs_literal variable = qs_variable(inputs.literals[i]);
        const ptrdiff_t place = qs_find_sorted(sorted.items, sorted.count, variable);
        if (seen[place])
            status = qs_fail(error, QS_BAD_ARGUMENT,
                             "variable %d is among the inputs twice, and could count once or "
                             "twice; list it once",
                             variable);
        seen[place] = true;
    }
    return qs_pool_finish(&pool, status);
}

static bool are_equal(const qs_literals *a, const qs_literals *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

static qs_status take_projection(const qs_validator *self, const qs_cnf *other, qs_clause *inputs)
{
    const qs_cnf *cnf = self->cnf;
    const bool has_own = cnf->projected && !self->options.strict;
    const bool has_other = other && other->projected;
    if (has_own && has_other && !are_equal(&cnf->projection, &other->projection))
        return qs_fail(self->error, QS_BAD_ARGUMENT,
                       "its \"c ind\" or \"c p show\" lines and those of %s name different "
                       "variables; state the inputs",
                       other->name);
    if (!has_own && !has_other)
        return qs_fail(self->error, QS_BAD_ARGUMENT, "the inputs are missing: %s; state them",
                       cnf->projected ? "a strict check takes nothing from the file's comments"
                                      : "no \"c ind\" or \"c p show\" line names them");
    *inputs = qs_clause_of(has_own ? &cnf->projection : &other->projection);
    return QS_OK;
}

qs_status qs_choose_inputs(const qs_validator *self, const qs_cnf *other, qs_clause *inputs)
{
    if (self->cnf->has_named_clauses || (other && other->has_named_clauses))
        return qs_fail_at(self->error, self->cnf->has_named_clauses ? self->cnf->name : other->name,
                          0, "its variables are names, but inputs are numbers; write it as DIMACS");
    const bool is_stated = inputs->literals != NULL;
    const qs_status status =
        is_stated ? check_inputs(*inputs, self->error) : take_projection(self, other, inputs);
    return status == QS_OK && !is_stated && inputs->length == 0
               ? qs_fail(self->error, QS_BAD_ARGUMENT,
                         "its \"c ind\" or \"c p show\" lines name no variable; state the inputs")
               : status;
}

const char *qs_inputs_text(qs_clause inputs, qs_pool *pool)
{
    const qs_literal *numbers = inputs.literals;
    const char *text = inputs.length > 0 ? "" : "none";
    for (size_t first = 0, ranges = 0; first < inputs.length; ranges++) {
        if (ranges == RANGES_LISTED)
            return qs_pool_printf(pool, "%s and %zu more", text, inputs.length - first);
        size_t end = first + 1;
        while (end < inputs.length && numbers[first] > 0 && numbers[end] - 1 == numbers[end - 1])
            end++;
        text = qs_pool_printf(pool, "%s%s%d%s", text, first > 0 ? "," : "", numbers[first],
                              end - first > 1 ? qs_pool_printf(pool, "-%d", numbers[end - 1]) : "");
        first = end;
    }
    return text;
}

const char *qs_warn_of_unused(const qs_cnf *cnf, qs_clause inputs, const char *where, qs_pool *pool)
{
    qs_literals unused = {0};
    for (size_t i = 0; i < inputs.length; i++)
        if (qs_cnf_variable(cnf, qs_variable(inputs.literals[i])) == 0)
            QS_PUSH(pool, &unused, inputs.literals[i]);
    const bool is_one = unused.count == 1;
    const char *warning =
        unused.count == 0
            ? NULL
            : qs_pool_printf(pool,
                             "input%s %s occur%s in no clause%s, so nothing there constrains %s",
                             is_one ? "" : "s", qs_inputs_text(qs_clause_of(&unused), pool),
                             is_one ? "s" : "", where, is_one ? "it" : "them");
    qs_pool_free(pool, unused.items);
    return warning;
}

const char *qs_warn_of_projection(const qs_cnf *cnf, qs_clause inputs, qs_pool *pool)
{
    for (size_t i = 0; cnf->projected && cnf->projection.count > 0 && i < inputs.length; i++)
        if (qs_find_sorted(cnf->projection.items, cnf->projection.count,
                           qs_variable(inputs.literals[i])) < 0)
            return qs_pool_printf(
                pool, "its \"c ind\" or \"c p show\" lines name %s, but the inputs are %s",
                qs_inputs_text(qs_clause_of(&cnf->projection), pool), qs_inputs_text(inputs, pool));
    return NULL;
}
