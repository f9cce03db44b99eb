#include "sat/parts.h"

#include "base/union_find.h"

#include <string.h>

typedef struct qs_part_member {
    uint32_t occurrences;
    uint32_t part;
    qs_literal number; /* within its part */
} member;

static void join(qs_parts *self, qs_clause clause)
{
    assert(clause.length > 0);
    qs_literal *parents = self->parents.items;
    qs_literal root = qs_find_root(parents, qs_variable(clause.literals[0]));
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal variable = qs_variable(clause.literals[i]);
        const qs_literal other = qs_find_root(parents, variable);
        if (other > root)
            parents[other] = root;
        else if (other < root)
            root = parents[root] = other;
        self->members.items[variable].occurrences++;
    }
}

/* Variables come in order, so a root comes before the rest of its part. */
static void place_variable(qs_parts *self, qs_literal variable, bool projected)
{
    member *members = self->members.items;
    member *own = &members[variable];
    if (own->occurrences == 0) {
        self->free_count += projected;
        return;
    }
    const qs_literal parent = self->parents.items[variable];
    own->part = parent != 0 ? members[parent].part : (uint32_t)self->list.count;
    if (parent == 0)
        self->list.items[self->list.count++] = (qs_formula_part){.busiest = variable};
    qs_formula_part *part = &self->list.items[own->part];
    own->number = ++part->variables;
    part->projected += projected;
    if (projected && own->occurrences > members[part->busiest].occurrences)
        part->busiest = variable;
}

bool qs_parts_find(qs_parts *self, const qs_formula *formula, qs_literal projected)
{
    const size_t variables = (size_t)formula->variable_count;
    const size_t clauses = qs_clause_count(formula);
    self->formula = formula;
    self->list.count = self->free_count = 0;
    if (!QS_RESERVE(self->pool, &self->members, variables + 1) ||
        !QS_RESERVE(self->pool, &self->parents, variables + 1) ||
        !QS_RESERVE(self->pool, &self->list, variables) ||
        !QS_RESERVE(self->pool, &self->next_clause, clauses))
        return false;
    member *members = self->members.items;
    memset(members, 0, (variables + 1) * sizeof *members);
    memset(self->parents.items, 0, (variables + 1) * sizeof *self->parents.items);
    for (size_t i = 0; i < clauses; i++)
        join(self, qs_clause_at(formula, i));
    for (qs_literal variable = 1; variable <= formula->variable_count; variable++)
        place_variable(self, variable, variable <= projected);
    for (size_t i = clauses; i-- > 0;) {
        const qs_literal variable = qs_variable(qs_clause_at(formula, i).literals[0]);
        qs_formula_part *part = &self->list.items[members[variable].part];
        self->next_clause.items[i] = part->first_clause;
        part->first_clause = (uint32_t)i + 1;
    }
    return true;
}

void qs_parts_write(const qs_parts *self, const qs_formula_part *part, qs_formula *out)
{
    qs_formula_clear(out);
    out->variable_count = part->variables;
    for (uint32_t i = part->first_clause; i != 0; i = self->next_clause.items[i - 1]) {
        const qs_clause clause = qs_clause_at(self->formula, i - 1);
        for (size_t k = 0; k < clause.length; k++) {
            const qs_literal literal = clause.literals[k];
            qs_formula_push(
                out, qs_with_sign(self->members.items[qs_variable(literal)].number, literal));
        }
        qs_formula_end_clause(out);
    }
}
