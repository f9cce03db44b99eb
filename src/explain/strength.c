#include "explain/strength.h"

#include "board/names.h"
#include "render/terms.h"

static void append_in_file(const qs_subject *subject, qs_literal literal, qs_literals *numbers,
                           qs_pool *pool)
{
    const qs_clause conjunction = qs_in_file(subject, qs_variable(literal));
    assert(literal > 0 || conjunction.length == 1);
    for (size_t i = 0; i < conjunction.length; i++)
        QS_PUSH(pool, numbers, qs_with_sign(conjunction.literals[i], literal));
}

static const char *name_of(const qs_subject *subject, qs_literal square, qs_pool *pool)
{
    return qs_pool_printf(pool, "%s",
                          qs_name_of(subject->size, qs_square_of(subject, square)).text);
}

static const char *weakness_of_count(qs_clause assumed, qs_literal missed, qs_pool *pool)
{
    return qs_pool_printf(pool, "from %s, unit propagation %s",
                          assumed.length == 0 ? "no assumption" : qs_literals_text(assumed, pool),
                          missed == 0 ? "finds no conflict"
                                      : qs_pool_printf(pool, "does not set %d", missed));
}

/* Where a square is several literals, no one literal says that it is empty. The weakness then has
 * the form of a missed conflict, or none. */
static bool gives_no_conflict(qs_subject *subject, qs_literal first, qs_literal second)
{
    qs_propagator *propagator = &subject->propagator;
    const size_t assigned = propagator->assigned;
    const bool consistent =
        qs_propagator_assume(propagator, first) && qs_propagator_allows(propagator, second);
    qs_propagator_undo(propagator, assigned);
    return consistent;
}

void qs_explain_weakness(qs_subject *subject, const qs_weakness *weakness, qs_strength *strength,
                         qs_pool *pool)
{
    qs_literals numbers = {0};
    for (size_t i = 0; i < weakness->assumed.count; i++)
        append_in_file(subject, weakness->assumed.items[i], &numbers, pool);
    const bool has_literals = !subject->numbering || subject->numbering->width == 1;
    strength->missed = has_literals ? qs_rename(subject->numbers.items, weakness->missed) : 0;
    if (!subject->problem) {
        strength->weakness = weakness_of_count(qs_clause_of(&numbers), strength->missed, pool);
    } else {
        const qs_literal queen = weakness->assumed.items[0];
        strength->weakness =
            qs_pool_printf(pool, "from a queen on %s, unit propagation does not rule out %s",
                           name_of(subject, queen, pool), name_of(subject, weakness->missed, pool));
        if (!has_literals && !gives_no_conflict(subject, queen, -weakness->missed))
            return;
        if (!has_literals)
            append_in_file(subject, -weakness->missed, &numbers, pool);
    }
    qs_literal_list *assume = qs_pool_alloc(pool, 1, sizeof *assume);
    if (assume)
        *assume = (qs_literal_list){numbers.items, numbers.count};
    strength->assume = assume;
}

const char *qs_explain_ambiguity(const qs_subject *subject, const qs_ambiguity *ambiguity,
                                 qs_pool *pool)
{
    if (ambiguity->is_unused)
        return qs_pool_printf(pool, "variable %d is in no clause, so it doubles the models",
                              ambiguity->number);
    qs_literals numbers = {0};
    for (qs_literal variable = 1; variable <= subject->shown; variable++)
        if (ambiguity->solution[variable])
            append_in_file(subject, variable, &numbers, pool);
    const char *name =
        subject->cnf->has_named_clauses ? qs_cnf_name_of(subject->cnf, ambiguity->number) : NULL;
    if (name)
        return qs_pool_printf(pool, "in one solution, %.40s can be true or false", name);
    return qs_pool_printf(
        pool, "variable %d can be true or false in the solution with %s", ambiguity->number,
        numbers.count == 0
            ? "no input true"
            : qs_pool_printf(pool, "%s %s", subject->problem ? "the queens" : "the true inputs",
                             qs_literals_text(qs_clause_of(&numbers), pool)));
}
