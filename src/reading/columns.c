#include "reading/columns.h"

#include "board/rules.h"

#include <stdio.h>

enum {
    SMALLEST_SIZE = 4,
    LEAST_SAMPLES = 64
};

static qs_literal literal_of(const qs_column_code *code, qs_square square, uint32_t index)
{
    const qs_literal variable =
        (qs_literal)(code->first + square.row * code->row_stride + index * code->step);
    if (code->kind == QS_READ_ORDER)
        return (square.column <= index) != code->reversed ? variable : -variable;
    const uint32_t bit = code->reversed ? code->width - 1 - index : index;
    return (square.column + code->first_value) >> bit & 1 ? variable : -variable;
}

static void list_binary_codes(qs_column_code code, qs_column_codes *codes, qs_pool *pool)
{
    uint32_t fewest = 1;
    while (1U << fewest < code.size)
        fewest++;
    for (code.width = fewest; code.width <= fewest + 1; code.width++) {
        const uint32_t spare = (1U << code.width) - code.size;
        /* Negated bits count down from the top, which is the mirror image of counting up to it. */
        const uint32_t first_values[] = {0, 1, spare, spare - 1};
        for (uint32_t i = 0; i < 4 * (spare < 3 ? spare + 1 : 4); i++) {
            code.first_value = first_values[i / 4];
            code.reversed = i % 2 == 1;
            code.row_stride = i / 2 % 2 == 0 ? code.width : 1;
            code.step = i / 2 % 2 == 0 ? 1 : code.size;
            QS_PUSH(pool, codes, code);
        }
    }
}

/* A row may also have a variable for a bound that always holds, or never does, at either end. */
static void list_order_codes(qs_column_code code, qs_column_codes *codes, qs_pool *pool)
{
    const uint32_t first = code.first;
    code.width = code.size - 1;
    code.step = 1;
    for (uint32_t i = 0; i < 8; i++) {
        code.reversed = i % 2 == 1;
        code.first = first + i / 4;
        code.row_stride = code.width + i / 2 % 2 + i / 4;
        QS_PUSH(pool, codes, code);
    }
}

void qs_list_column_codes(qs_reading_kind kind, uint32_t size, uint32_t first,
                          qs_column_codes *codes, qs_pool *pool)
{
    if (size < 2 || size > QS_MAX_NUMBERED_SIZE || first > INT32_MAX - 2 * (size + 2) * (size + 2))
        return;
    const qs_column_code code = {.kind = kind, .size = size, .first = first};
    (kind == QS_READ_BINARY ? list_binary_codes : list_order_codes)(code, codes, pool);
}

static void describe(const qs_column_code *code, qs_numbering *reading)
{
    const qs_literal last =
        qs_variable(literal_of(code, (qs_square){code->size - 1, 0}, code->width - 1));
    char detail[64];
    if (code->kind == QS_READ_BINARY)
        snprintf(detail, sizeof detail, "from %u, %s bit first", code->first_value,
                 code->reversed ? "highest" : "lowest");
    else
        snprintf(detail, sizeof detail, "true for \"%s k\"",
                 code->reversed ? "more than" : "at most");
    snprintf(reading->words, sizeof reading->words,
             "variables %u-%d give each row's column in %s, %s", code->first, last,
             code->kind == QS_READ_BINARY ? "binary" : "the order encoding", detail);
}

qs_numbering *qs_numbering_of_code(const qs_column_code *code)
{
    qs_numbering *reading = qs_numbering_allocate(code->size, code->width);
    if (!reading)
        return NULL;
    reading->kind = code->kind;
    reading->orientation = QS_ANY_SIDE_UP;
    for (size_t i = 0; i < (size_t)code->size * code->size * code->width; i++)
        reading->literals[i] = literal_of(code, qs_square_at(code->size, i / code->width),
                                          (uint32_t)(i % code->width));
    describe(code, reading);
    return reading;
}

qs_numbering *qs_numbering_in_order(uint32_t size, const qs_literal *first_variables)
{
    const uint32_t width = size - 1;
    qs_numbering *reading = qs_numbering_allocate(size, width);
    if (!reading)
        return NULL;
    reading->kind = QS_READ_ORDER;
    snprintf(reading->words, sizeof reading->words,
             "a map gives each row's column in the order encoding");
    for (size_t i = 0; i < (size_t)size * size * width; i++) {
        const qs_square square = qs_square_at(size, i / width);
        const qs_column_code row = {
            .kind = QS_READ_ORDER, .first = (uint32_t)first_variables[square.row], .step = 1};
        reading->literals[i] = literal_of(&row, square, (uint32_t)(i % width));
    }
    return reading;
}

/* Adds a queen to what the prober has assumed. False on a conflict. */
static bool place(qs_prober *prober, const qs_column_code *code, qs_square square)
{
    bool consistent = !prober->propagator.refuted;
    for (uint32_t i = 0; consistent && i < code->width; i++) {
        const qs_literal literal = qs_cnf_literal(prober->cnf, literal_of(code, square, i));
        consistent = literal == 0 || qs_propagator_assume(&prober->propagator, literal);
    }
    return consistent;
}

/* One row's bits force nothing of another's, so a pair must be tried as a whole. */
static bool excludes(qs_prober *prober, const qs_column_code *code, qs_square other)
{
    const size_t assigned = prober->propagator.assigned;
    const bool conflict = !place(prober, code, other);
    qs_propagator_undo(&prober->propagator, assigned);
    return conflict;
}

/* Tries the queen against three squares of another row that it attacks, and one that it may not. */
static void sample_pairs(qs_prober *prober, const qs_column_code *code, qs_square queen,
                         uint32_t seed, qs_fit *fit)
{
    const uint32_t size = code->size;
    qs_prober_reset(prober);
    if (!place(prober, code, queen)) {
        fit->hidden++;
        return;
    }
    const uint32_t row = (queen.row + 1 + seed % (size - 1)) % size;
    const uint32_t distance = row > queen.row ? row - queen.row : queen.row - row;
    const uint32_t columns[] = {queen.column, queen.column + distance, queen.column - distance,
                                seed / size % size};
    for (size_t i = 0; i < 4; i++) {
        const qs_square other = {row, columns[i]};
        if (other.column >= size)
            continue;
        const bool attacked = qs_attacks(queen, other);
        *(attacked ? &fit->attacked[qs_kind_of_attack(queen, other)] : &fit->harmless) += 1;
        *(attacked ? &fit->excluded[qs_kind_of_attack(queen, other)] : &fit->strays) +=
            excludes(prober, code, other);
    }
}

static bool is_hopeless(const qs_fit *fit, uint32_t samples)
{
    return samples >= 12 && (4 * fit->hidden > 3 * samples ||
                             4 * (fit->excluded[QS_COLUMNS] + fit->excluded[QS_DIAGONALS]) <
                                 fit->attacked[QS_COLUMNS]);
}

/* A larger board's first rows and columns fit as well as the whole of it does. */
static bool has_further_row(qs_prober *prober, const qs_column_code *code)
{
    uint32_t tied = 0;
    for (uint32_t column = 0; column < code->size && code->step == 1; column++) {
        qs_prober_reset(prober);
        tied += place(prober, code, (qs_square){code->size, column}) &&
                excludes(prober, code, (qs_square){0, column}) &&
                excludes(prober, code, (qs_square){code->size - 1, column});
    }
    return 2 * tied > code->size;
}

static qs_fit measure(qs_prober *prober, const qs_column_code *code)
{
    const uint32_t size = code->size;
    const uint32_t samples = size * (LEAST_SAMPLES / size + 2);
    qs_fit fit = {.size = size,
                  .has_auxiliary =
                      (uint32_t)prober->cnf->formula.variable_count > size * code->width};
    for (uint32_t i = 0; i < samples; i++) {
        if (is_hopeless(&fit, i))
            return (qs_fit){.size = size};
        sample_pairs(prober, code, (qs_square){size - 1 - i % size, (i + i / size) % size},
                     i * 2654435761U >> 8, &fit);
    }
    fit.foreign_lines = has_further_row(prober, code) ? size : 0;

    /* A sample stands for a queen against every other row. The code itself guards her own. */
    const double scale = (double)size * size / samples;
    const double probed = samples - fit.hidden;
    fit.attacked[QS_ROWS] = fit.excluded[QS_ROWS] = probed;
    for (qs_attack_kind kind = 0; kind < QS_ATTACK_KINDS; kind++) {
        fit.attacked[kind] *= scale * (size - 1);
        fit.excluded[kind] *= scale * (size - 1);
    }
    fit.strays *= scale * (size - 1);
    fit.harmless *= scale * (size - 1);
    fit.hidden *= scale;
    return fit;
}

/* Whether the first model has each row's variables at one of the code's values. */
static bool fills_rows(const qs_contest *contest, const qs_column_code *code)
{
    const int8_t *values = contest->models->values[0];
    bool taken[QS_MAX_NUMBERED_SIZE] = {false};
    for (qs_square at = {0, 0}; at.row < code->size; at.row++) {
        uint32_t held = 0;
        for (at.column = 0; at.column < code->size && held < code->width; at.column++)
            for (held = 0; held < code->width &&
                           values[qs_cnf_literal(contest->cnf, literal_of(code, at, held))] > 0;)
                held++;
        if (held < code->width || taken[at.column - 1])
            return false;
        taken[at.column - 1] = true;
    }
    return true;
}

static void try_code(qs_contest *contest, const qs_column_code *code)
{
    const qs_literal last =
        qs_variable(literal_of(code, (qs_square){code->size - 1, 0}, code->width - 1));
    if (last > contest->cnf->declared || !qs_contest_is_open(contest))
        return;
    const qs_fit fit = contest->models ? (qs_fit){0} : measure(contest->prober, code);
    if (contest->models ? !fills_rows(contest, code) : qs_fit_confidence(&fit) == QS_ASSUMED)
        return;
    qs_numbering *reading = qs_numbering_of_code(code);
    if (reading)
        reading->source = QS_FROM_CLAUSES;
    qs_contest_offer(contest, reading, &fit);
}

void qs_offer_column_codes(qs_contest *contest, qs_reading_kind kind)
{
    const qs_cnf *cnf = contest->cnf;
    const uint32_t stated = contest->stated.first_variable;
    const uint32_t lowest = cnf->formula.variable_count > 0 ? (uint32_t)cnf->numbers.items[1] : 1;
    const uint32_t smallest = contest->stated.size != 0 ? 2 : SMALLEST_SIZE;
    qs_column_codes codes = {0};
    for (uint32_t size = QS_MAX_NUMBERED_SIZE; size >= smallest && qs_contest_is_open(contest);
         size--) {
        /* Each two rows need a clause or more for each column. */
        if (!qs_contest_allows(contest, size) ||
            (uint64_t)size * size * (size - 1) / 8 > qs_clause_count(&cnf->formula))
            continue;
        codes.count = 0;
        qs_list_column_codes(kind, size, stated ? stated : lowest, &codes, &contest->pool);
        if (!stated) /* the first variable may be a constant */
            qs_list_column_codes(kind, size, lowest + 1, &codes, &contest->pool);
        for (size_t i = 0; i < codes.count; i++)
            try_code(contest, &codes.items[i]);
    }
}
