#include "prove/dual_rail.h"

#include "encode/amo.h"
#include "prove/completeness.h"
#include "prove/input_order.h"

enum {
    MOST_LITERALS = 1 << 24
};

/* "Taken" and "missed" of each input come first, then the rails, then the chain. */
static qs_literal taken(qs_literal input)
{
    return 2 * input - 1;
}

static qs_literal missed(qs_literal input)
{
    return 2 * input;
}

static qs_literal rail(const qs_rails *self, qs_literal literal)
{
    return 2 * self->subject->shown + 2 * qs_variable(literal) - (literal > 0);
}

static bool is_used(const qs_rails *self, qs_clause clause)
{
    size_t upward = 0;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        upward +=
            literal * (qs_is_shown(self->subject, literal) ? self->sign : self->auxiliary_sign) > 0;
    }
    return self->auxiliary_sign == 0 || upward <= 1;
}

static qs_status add_rules(const qs_rails *self, qs_formula *formula)
{
    const qs_formula *source = &self->subject->formula;
    for (size_t i = 0; i < qs_clause_count(source); i++) {
        const qs_clause clause = qs_clause_at(source, i);
        if (!is_used(self, clause))
            continue;
        if (formula->literals.count + clause.length * clause.length > MOST_LITERALS)
            return QS_INCOMPLETE;
        for (size_t last = 0; last < clause.length; last++) {
            for (size_t k = 0; k < clause.length; k++)
                qs_formula_push(formula, k == last ? rail(self, clause.literals[k])
                                                   : -rail(self, -clause.literals[k]));
            qs_formula_end_clause(formula);
        }
    }
    return QS_OK;
}

/* The chain that allows one missed input runs in the order that the proof will take. */
static qs_status build(const qs_rails *self, const qs_literal *order, qs_formula *formula)
{
    const qs_subject *subject = self->subject;
    qs_clause_sink into = qs_sink_into(formula);
    for (qs_literal variable = 1; variable <= subject->formula.variable_count; variable++)
        QS_EMIT(&into, -rail(self, variable), -rail(self, -variable));
    qs_literal seen = rail(self, -subject->formula.variable_count) + 1;
    for (qs_literal place = 0; place < subject->shown; place++, seen++) {
        const qs_literal input = order[place];
        QS_EMIT(&into, -taken(input), rail(self, self->sign * input));
        QS_EMIT(&into, -missed(input), -rail(self, -self->sign * input));
        QS_EMIT(&into, -missed(input), -taken(input));
        QS_EMIT(&into, -missed(input), -seen);
        QS_EMIT(&into, -missed(input), seen + 1);
        QS_EMIT(&into, -seen, seen + 1);
    }
    formula->variable_count = seen;
    const qs_status status = add_rules(self, formula);
    return formula->pool->failed ? QS_OUT_OF_MEMORY : status;
}

qs_status qs_find_weak_choice(const qs_rails *rails, qs_budget *budget, bool *is_weak,
                              qs_literal *chosen)
{
    const qs_literal inputs = rails->subject->shown;
    qs_pool pool = {.budget = budget};
    qs_formula formula = {.pool = &pool};
    qs_literal *order = qs_pool_alloc(&pool, (size_t)inputs, sizeof *order);
    qs_status status = order ? qs_order_inputs(&rails->subject->propagator, inputs, order, budget)
                             : QS_OUT_OF_MEMORY;
    if (status == QS_OK)
        status = build(rails, order, &formula);

    const qs_specification states = qs_specify_formula(&formula, 2 * inputs);
    const qs_specification count = qs_specify_count(2 * inputs, QS_AT_MOST, (uint32_t)rails->bound);
    const bool *witness = NULL;
    if (status == QS_OK)
        status = qs_prove_count_kept(&states, &count, budget, &pool, &witness);
    *is_weak = witness != NULL;
    for (qs_literal input = 1, place = 0; witness && input <= inputs && place < rails->bound;
         input++)
        if (witness[taken(input)])
            chosen[place++] = input;
    return qs_pool_finish(&pool, status);
}
