/* Formulas from arrays of literals, and back. */
#include "cnf/cnf.h"

#include <queensat/limits.h>

#include <stdlib.h>

struct qs_builder {
    qs_cnf *cnf; /* still in the caller's numbers */
    qs_error failure;
};

qs_status qs_builder_new(const char *name, qs_builder **builder, qs_error *error)
{
    qs_builder *self = calloc(1, sizeof *self);
    if (self)
        self->cnf = qs_cnf_new(name ? name : "formula", NULL);
    if (self && (!self->cnf || self->cnf->pool.failed)) {
        qs_builder_free(self);
        self = NULL;
    }
    *builder = self;
    return qs_with_message(error, self ? QS_OK : QS_OUT_OF_MEMORY);
}

void qs_builder_free(qs_builder *builder)
{
    if (builder)
        qs_cnf_free(builder->cnf);
    free(builder);
}

static qs_status refuse_clause(qs_builder *self, const char *fault)
{
    return qs_fail(&self->failure, QS_BAD_ARGUMENT, "%s: clause %zu %s", self->cnf->name,
                   qs_clause_count(&self->cnf->formula) + 1, fault);
}

static qs_status add_clause(qs_builder *self, qs_clause clause)
{
    qs_formula *formula = &self->cnf->formula;
    const size_t clauses = qs_clause_count(formula);
    if (clauses >= QS_MAX_LITERALS ||
        clause.length > QS_MAX_LITERALS - (formula->literals.count - clauses))
        return qs_fail(&self->failure, QS_TOO_LARGE,
                       "%s: clause %zu is past the limit of %d literals or clauses",
                       self->cnf->name, clauses + 1, QS_MAX_LITERALS);
    for (size_t i = 0; i < clause.length; i++)
        if (!qs_is_literal(clause.literals[i]))
            return refuse_clause(self, clause.literals[i] == 0
                                           ? "holds a 0, but variables start at 1"
                                           : "holds -2147483648, but variables end at 2147483647");
    qs_formula_add(formula, clause);
    return qs_with_message(&self->failure, qs_pool_status(formula->pool));
}

static qs_status report(const qs_builder *self, qs_error *error)
{
    if (error && self->failure.status != QS_OK)
        *error = self->failure;
    return self->failure.status;
}

qs_status qs_builder_add(qs_builder *builder, const int32_t *literals, size_t count,
                         qs_error *error)
{
    if (builder->failure.status == QS_OK)
        add_clause(builder, (qs_clause){literals, count});
    return report(builder, error);
}

qs_status qs_builder_add_all(qs_builder *builder, const int32_t *literals, size_t count,
                             qs_error *error)
{
    size_t begin = 0;
    for (size_t i = 0; i < count && builder->failure.status == QS_OK; i++)
        if (literals[i] == 0) {
            add_clause(builder, (qs_clause){literals + begin, i - begin});
            begin = i + 1;
        }
    if (builder->failure.status == QS_OK && begin < count)
        refuse_clause(builder, "does not end in 0");
    return report(builder, error);
}

qs_status qs_builder_finish(qs_builder **builder, int32_t variables, qs_cnf **cnf, qs_error *error)
{
    qs_builder *self = *builder;
    *builder = NULL;
    *cnf = NULL;
    qs_status status = report(self, error);
    if (status == QS_OK) {
        self->cnf->declared = variables > 0 ? variables : 0;
        status = qs_cnf_finish_built(self->cnf, error);
    }
    if (status == QS_OK) {
        *cnf = self->cnf;
        self->cnf = NULL;
    }
    qs_builder_free(self);
    return status;
}

qs_status qs_cnf_finish_built(qs_cnf *cnf, qs_error *error)
{
    cnf->is_built = true;
    for (size_t i = 0; i < qs_clause_count(&cnf->formula); i++)
        QS_PUSH(&cnf->pool, &cnf->lines, (uint32_t)i + 1);
    const qs_status status = qs_cnf_renumber(cnf);
    if (status == QS_TOO_LARGE)
        return qs_fail(error, status, "%s: the clauses are past the limit of %d variables",
                       cnf->name, QS_MAX_VARIABLES);
    return qs_with_message(error, status);
}

size_t qs_cnf_literals(const qs_cnf *cnf, int32_t *literals, size_t room)
{
    const qs_literals *own = &cnf->formula.literals;
    for (size_t i = 0; i < own->count && i < room; i++)
        literals[i] = qs_rename(cnf->numbers.items, own->items[i]);
    return own->count;
}

int32_t qs_cnf_variables(const qs_cnf *cnf)
{
    return cnf->declared;
}
