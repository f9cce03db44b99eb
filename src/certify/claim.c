#include "certify/claim.h"

#include "cnf/literal_text.h"
#include "encode/constraints.h"

static qs_literal aiger_literal(const qs_record *record, qs_literal literal)
{
    const qs_literal variable = qs_variable(literal);
    if (variable == record->truth)
        return literal > 0;
    return 2 * (variable < record->truth ? variable
                                         : variable - record->before_gates + record->truth - 1) +
           (literal < 0);
}

void qs_write_circuit(const qs_claim *self, FILE *out)
{
    const qs_record *record = &self->record;
    const qs_literal inputs = self->specification->inputs;
    const qs_literal gates = (qs_literal)(record->operands.count / 2);
    fprintf(out, "aag %d %d 0 %d %d\n", inputs + gates, inputs, self->file.variables, gates);
    for (qs_literal input = 1; input <= inputs; input++)
        fprintf(out, "%d\n", 2 * input);
    for (qs_literal variable = 1; variable <= self->file.variables; variable++)
        fprintf(out, "%d\n", aiger_literal(record, self->file.values[variable]));
    for (size_t i = 0; i < record->operands.count; i += 2)
        fprintf(out, "%d %d %d\n", 2 * (inputs + 1) + (qs_literal)i,
                aiger_literal(record, record->operands.items[i]),
                aiger_literal(record, record->operands.items[i + 1]));
}

static void write_reference(const qs_claim *self, FILE *out)
{
    const qs_cnf *cnf = self->reference.subject->cnf;
    for (qs_literal variable = 1; variable <= self->reference.variables; variable++)
        fprintf(out, "value %d\n", aiger_literal(&self->record, self->reference.values[variable]));
    for (size_t i = 0; i < qs_clause_count(&cnf->formula); i++) {
        const qs_clause clause = qs_clause_at(&cnf->formula, i);
        fputs("clause ", out);
        for (size_t k = 0; k < clause.length; k++)
            fprintf(out, "%d ", qs_rename(cnf->numbers.items, clause.literals[k]));
        fputs("0\n", out);
    }
}

void qs_write_claim(const qs_claim *self, FILE *out)
{
    const qs_specification *specification = self->specification;
    const qs_board *board = specification->problem;
    const qs_tree *tree = self->counter.tree;
    if (board)
        fprintf(out, "board %u %s\n", board->size, self->record.by_columns ? "columns" : "rows");
    else if (tree)
        fprintf(out, "count %d %d\n", specification->least, specification->most);
    else
        fputs("reference\n", out);
    fprintf(out, "inputs %d\n", specification->inputs);
    for (qs_literal input = 1; input <= specification->inputs; input++) {
        fputs("input ", out);
        qs_write_clause(out, qs_in_file(self->file.subject, input));
    }
    for (qs_literal square = 1; board && square <= specification->inputs; square++)
        if (board->marks[square - 1] != QS_FREE)
            fprintf(out, "%s %d\n", board->marks[square - 1] == QS_QUEEN ? "queen" : "blocked",
                    square);
    for (qs_literal node = specification->inputs + 1; tree && node <= tree->root; node++)
        fprintf(out, "sum %d %d\n", tree->nodes[node].children[0], tree->nodes[node].children[1]);
    if (self->reference.subject)
        write_reference(self, out);
    fputs("end\n", out);
}

static qs_literal literal_of(const qs_side *side, bool under_circuit, qs_literal number)
{
    return under_circuit ? qs_rename(side->values, number)
                         : qs_with_sign(side->before + qs_variable(number), number);
}

static void add_side(const qs_side *side, bool under_circuit, qs_formula *to)
{
    const qs_cnf *cnf = side->subject->cnf;
    for (size_t i = 0; i < cnf->formula.literals.count; i++) {
        const qs_literal number = qs_rename(cnf->numbers.items, cnf->formula.literals.items[i]);
        if (number == 0)
            qs_formula_end_clause(to);
        else
            qs_formula_push(to, literal_of(side, under_circuit, number));
    }
    for (qs_literal input = 1; input <= side->subject->shown; input++) {
        const qs_clause conjunction = qs_in_file(side->subject, input);
        for (size_t i = 0; i < conjunction.length; i++)
            qs_formula_add(
                to, QS_CLAUSE(-input, literal_of(side, under_circuit, conjunction.literals[i])));
        for (size_t i = 0; i < conjunction.length; i++)
            qs_formula_push(to, -literal_of(side, under_circuit, conjunction.literals[i]));
        qs_formula_add(to, QS_CLAUSE(input));
    }
}

static void add_gates(const qs_record *record, qs_formula *to)
{
    for (size_t i = 0; i < record->operands.count; i += 2) {
        const qs_literal gate = record->before_gates + 1 + (qs_literal)(i / 2);
        const qs_literal *operands = record->operands.items + i;
        qs_formula_add(to, QS_CLAUSE(-gate, operands[0]));
        qs_formula_add(to, QS_CLAUSE(-gate, operands[1]));
        qs_formula_add(to, QS_CLAUSE(gate, -operands[0], -operands[1]));
    }
}

/* The full rules demand a queen in both rows and columns, and the weak ones in one of the two. */
static void add_rules(const qs_board *board, bool in_rows, bool in_columns, qs_formula *to)
{
    const qs_literal n = (qs_literal)board->size;
    const qs_literal squares = n * n;
    for (qs_literal index = in_rows ? 0 : n; index < (in_columns ? 2 * n : n); index++) {
        for (qs_literal place = 0; place < n; place++)
            qs_formula_push(to, qs_nth(qs_line_at(board->size, (uint32_t)index), place));
        qs_formula_end_clause(to);
    }
    for (qs_literal square = 1; square <= squares; square++) {
        const qs_literal column = (square - 1) % n;
        for (qs_literal across = 1; in_columns && column + across < n; across++)
            qs_formula_add(to, QS_CLAUSE(-square, -(square + across)));
        for (qs_literal down = 1; square + down * n <= squares; down++)
            for (qs_literal across = -down; across <= down; across += down)
                if (column + across >= 0 && column + across < n && (across != 0 || in_rows))
                    qs_formula_add(to, QS_CLAUSE(-square, -(square + down * n + across)));
    }
    for (qs_literal square = 1; square <= squares; square++)
        if (board->marks[square - 1] != QS_FREE)
            qs_formula_add(to, QS_CLAUSE(board->marks[square - 1] == QS_QUEEN ? square : -square));
}

static qs_status add_parts(const qs_claim *self, bool is_sound, qs_formula *given,
                           qs_formula *goals)
{
    const qs_board *board = self->specification->problem;
    qs_formula *rules = is_sound ? goals : given;
    qs_formula_add(given, QS_CLAUSE(self->record.truth));
    add_side(&self->file, !is_sound, is_sound ? given : goals);
    if (!is_sound || self->reference.subject)
        add_gates(&self->record, given);
    if (board)
        add_rules(board, !is_sound || !self->record.by_columns,
                  !is_sound || self->record.by_columns, rules);
    else if (self->reference.subject)
        add_side(&self->reference, is_sound, rules);
    else
        qs_counter_bound(&self->counter, rules);
    return self->counter.tree ? qs_counter_define(&self->counter, given)
                              : qs_budget_check(given->pool->budget);
}

qs_status qs_write_direction(const qs_claim *self, bool is_sound, FILE *formula, FILE *proof)
{
    qs_pool pool = {.budget = self->record.pool->budget};
    qs_formula given = {.pool = &pool};
    qs_formula goals = {.pool = &pool};
    qs_status status = add_parts(self, is_sound, &given, &goals);
    qs_literal fails = self->record.before_gates + (qs_literal)(self->record.operands.count / 2);
    qs_literals some_fails = {0};
    for (size_t i = 0; status == QS_OK && i < qs_clause_count(&goals); i++) {
        const qs_clause goal = qs_clause_at(&goals, i);
        QS_PUSH(&pool, &some_fails, ++fails);
        for (size_t k = 0; k < goal.length; k++)
            qs_formula_add(&given, QS_CLAUSE(-fails, -goal.literals[k]));
        qs_write_clause(proof, QS_CLAUSE(-fails));
        status = qs_budget_tick(pool.budget, i);
    }
    qs_formula_add(&given, qs_clause_of(&some_fails));
    fputs("0\n", proof);
    fprintf(formula, "p cnf %d %zu\n", fails, qs_clause_count(&given));
    for (size_t i = 0; status == QS_OK && i < qs_clause_count(&given); i++) {
        qs_write_clause(formula, qs_clause_at(&given, i));
        status = ferror(formula) ? QS_IO_ERROR : qs_budget_tick(pool.budget, i);
    }
    return qs_pool_finish(&pool, status);
}
