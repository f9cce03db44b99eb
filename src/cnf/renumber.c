/* Giving a file's variables the numbers 1, 2, 3 and so on. */
#include "cnf/cnf.h"

#include <queensat/limits.h>

/* Lists the numbers that occur: through a table if they are dense enough, and else by sorting. */
static void list_numbers(qs_cnf *cnf, qs_pool *scratch)
{
    const qs_literals *literals = &cnf->formula.literals;
    qs_literal highest = 0;
    for (size_t i = 0; i < literals->count; i++)
        if (qs_variable(literals->items[i]) > highest)
            highest = qs_variable(literals->items[i]);
    if (highest > cnf->declared)
        cnf->declared = highest;

    QS_PUSH(&cnf->pool, &cnf->numbers, 0);
    if ((size_t)highest / 4 > literals->count) {
        for (size_t i = 0; i < literals->count; i++)
            QS_PUSH(&cnf->pool, &cnf->numbers, qs_variable(literals->items[i]));
        qs_sort_unique(&cnf->numbers);
        return;
    }
    bool *occurs = qs_pool_alloc(scratch, (size_t)highest + 1, sizeof *occurs);
    for (size_t i = 0; occurs && i < literals->count; i++)
        occurs[qs_variable(literals->items[i])] = true;
    for (qs_literal number = 1; occurs && number <= highest; number++)
        if (occurs[number])
            QS_PUSH(&cnf->pool, &cnf->numbers, number);
}

static void rewrite_clauses(qs_cnf *cnf, qs_pool *scratch)
{
    qs_formula *formula = &cnf->formula;
    const size_t variables = (size_t)formula->variable_count;
    uint32_t *table = qs_pool_alloc(scratch, 2 * variables + 1, sizeof *table);
    if (!table)
        return;
    uint32_t *last_clause = table + variables; /* by literal; clauses count from 1 here */
    uint32_t clause = 1;
    uint32_t kept = 0;
    for (size_t i = 0; i < formula->literals.count; i++) {
        const qs_literal given = formula->literals.items[i];
        if (given == 0) {
            formula->literals.items[kept++] = 0;
            formula->ends.items[clause++ - 1] = kept;
            continue;
        }
        const qs_literal literal = qs_with_sign(qs_cnf_variable(cnf, qs_variable(given)), given);
        if (last_clause[literal] != clause)
            formula->literals.items[kept++] = literal;
        last_clause[literal] = clause;
    }
    formula->literals.count = kept;
}

qs_status qs_cnf_renumber(qs_cnf *cnf)
{
    qs_pool scratch = {.budget = cnf->pool.budget};
    list_numbers(cnf, &scratch);
    if (scratch.failed || cnf->pool.failed)
        return qs_pool_finish(&scratch, QS_OUT_OF_MEMORY);
    if (cnf->numbers.count - 1 > QS_MAX_VARIABLES)
        return qs_pool_finish(&scratch, QS_TOO_LARGE);
    cnf->formula.variable_count = (qs_literal)cnf->numbers.count - 1;
    rewrite_clauses(cnf, &scratch);
    return qs_pool_finish(&scratch, QS_OK);
}
