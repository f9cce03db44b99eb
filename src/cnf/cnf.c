#include "cnf/cnf.h"

#include <queensat/limits.h>

#include <string.h>

qs_cnf *qs_cnf_new(const char *name, qs_budget *budget)
{
    qs_pool pool = {.budget = budget};
    qs_cnf *cnf = qs_pool_alloc(&pool, 1, sizeof *cnf);
    if (cnf) {
        cnf->pool = pool;
        cnf->formula.pool = &cnf->pool;
        cnf->name = qs_pool_printf(&cnf->pool, "%s", name);
    }
    return cnf;
}

void qs_cnf_free(qs_cnf *cnf)
{
    if (cnf)
        qs_pool_release(&cnf->pool);
}

const char *qs_cnf_warning(const qs_cnf *cnf, size_t index)
{
    return index < cnf->warnings.count ? cnf->warnings.items[index] : NULL;
}

qs_literal qs_cnf_variable(const qs_cnf *cnf, qs_literal number)
{
    const size_t count = (size_t)cnf->formula.variable_count;
    if (cnf->numbers.items[count] == (qs_literal)count) /* no gaps, as in most files */
        return (size_t)number <= count ? number : 0;
    return (qs_literal)qs_find_sorted(cnf->numbers.items + 1, count, number) + 1;
}

const char *qs_cnf_form_fault(const qs_cnf *cnf)
{
    return cnf->form_fault;
}

qs_status qs_cnf_check_whole(const qs_cnf *cnf, qs_error *error)
{
    return cnf->not_whole ? qs_fail_at(error, cnf->name, cnf->not_whole_line, "%s", cnf->not_whole)
                          : QS_OK;
}

const char *qs_cnf_name_of(const qs_cnf *cnf, qs_literal number)
{
    if (cnf->has_named_clauses)
        return (size_t)number - 1 < cnf->labels.count ? cnf->labels.items[number - 1].name : NULL;
    for (size_t i = 0; i < cnf->labels.count; i++)
        if (cnf->labels.items[i].literal == number)
            return cnf->labels.items[i].name;
    return NULL;
}

qs_status qs_cnf_project(qs_cnf *cnf, const int32_t *variables, size_t count, qs_error *error)
{
    if (!variables)
        count = 0;
    if (count > QS_MAX_VARIABLES)
        return qs_fail(error, QS_TOO_LARGE, "the projection is past the limit of %d variables",
                       QS_MAX_VARIABLES);
    for (size_t i = 0; i < count; i++)
        if (variables[i] < 1)
            return qs_fail(error, QS_BAD_ARGUMENT, "cannot project on %d: variables start at 1",
                           variables[i]);
    qs_literal *copy = qs_pool_alloc(&cnf->pool, count, sizeof *copy);
    if (!copy)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    if (count > 0)
        memcpy(copy, variables, count * sizeof *copy);
    qs_pool_free(&cnf->pool, cnf->projection.items);
    cnf->projection = (qs_literals){copy, count, count};
    qs_sort_unique(&cnf->projection);
    cnf->projected = variables != NULL;
    return QS_OK;
}

bool qs_cnf_is_projected(const qs_cnf *cnf)
{
    return cnf->projected;
}

size_t qs_cnf_shown_variables(const qs_cnf *cnf)
{
    return cnf->projected ? cnf->projection.count : (size_t)cnf->declared;
}

size_t qs_cnf_free_variables(const qs_cnf *cnf)
{
    if (!cnf->projected)
        return (size_t)(cnf->declared - cnf->formula.variable_count);
    size_t count = 0;
    for (size_t i = 0; i < cnf->projection.count; i++)
        count += qs_cnf_variable(cnf, cnf->projection.items[i]) == 0;
    return count;
}
