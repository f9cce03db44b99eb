#include "reading/column_search.h"

#include "backtrack/lister.h"
#include "board/rules.h"
#include "reading/columns.h"
#include "reading/trust.h"

#include <string.h>

enum {
    SMALLEST_SIZE = 4,
    LEAST_SAMPLES = 64,
    LARGEST_CRAMPED_SIZE = 8,
    MOST_SOLUTIONS = 32
};

/* On a small board, propagation rightly refutes many pairs that do not attack. So there the pairs
 * to try are taken from solutions. */
typedef struct solutions {
    uint32_t columns[MOST_SOLUTIONS][LARGEST_CRAMPED_SIZE];
    uint32_t count;
} solutions;

/* Adds a queen to what the prober has assumed. False on a conflict. */
static bool place(qs_prober *prober, const qs_column_code *code, qs_square square)
{
    bool consistent = !prober->propagator.refuted;
    for (uint32_t i = 0; consistent && i < code->width; i++) {
        const qs_literal literal = qs_cnf_literal(prober->cnf, qs_code_literal(code, square, i));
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
                         const uint32_t *solution, uint32_t seed, qs_fit *fit)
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
                                solution ? solution[row] : seed / size % size};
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
    const double excluded = fit->excluded[QS_COLUMNS] + fit->excluded[QS_DIAGONALS];
    const double attacked = fit->attacked[QS_COLUMNS] + fit->attacked[QS_DIAGONALS];
    const bool conflicts_at_random = samples >= 24 && fit->size > LARGEST_CRAMPED_SIZE &&
                                     fit->strays * attacked > 0.6 * excluded * fit->harmless;
    return samples >= 8 && (3 * fit->hidden > 2 * samples ||
                            4 * excluded < fit->attacked[QS_COLUMNS] || conflicts_at_random);
}

/* Whether a queen in this row shares no column with the two others, as far as one can tell. */
static bool is_a_row(qs_prober *prober, const qs_column_code *code, uint32_t row, uint32_t top,
                     uint32_t bottom)
{
    uint32_t tied = 0;
    for (uint32_t column = 0; column < code->size; column++) {
        qs_prober_reset(prober);
        tied += place(prober, code, (qs_square){row, column}) &&
                excludes(prober, code, (qs_square){top, column}) &&
                excludes(prober, code, (qs_square){bottom, column});
    }
    return 3 * tied > code->size;
}

/* Part of a larger board fits as well as the whole of it does, and a smaller board with the
 * variables that follow it nearly so. */
static bool has_other_size(qs_prober *prober, const qs_column_code *code, const qs_fit *fit)
{
    const uint32_t size = code->size;
    const bool guards_columns = 2 * fit->excluded[QS_COLUMNS] > fit->attacked[QS_COLUMNS];
    return (code->step == 1 && is_a_row(prober, code, size, 0, size - 1)) ||
           (guards_columns && fit->has_auxiliary && size > 2 &&
            !is_a_row(prober, code, size - 1, 0, size - 2));
}

static qs_fit measure(qs_prober *prober, const qs_column_code *code, const solutions *known)
{
    const uint32_t size = code->size;
    const uint32_t samples = size * (LEAST_SAMPLES / size + 2);
    qs_fit fit = {.size = size,
                  .has_auxiliary =
                      (uint32_t)prober->cnf->formula.variable_count > size * code->width};
    for (uint32_t i = 0; i < samples; i++) {
        if (is_hopeless(&fit, i))
            return (qs_fit){.size = size};
        const uint32_t row = size - 1 - i % size;
        const uint32_t *solution =
            known->count > 0 ? known->columns[(i + i / size) % known->count] : NULL;
        sample_pairs(prober, code,
                     (qs_square){row, solution ? solution[row] : (i + i / size) % size}, solution,
                     i * 2654435761U >> 8, &fit);
    }
    fit.foreign_lines = has_other_size(prober, code, &fit) ? size : 0;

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
            for (held = 0;
                 held < code->width &&
                 values[qs_cnf_literal(contest->cnf, qs_code_literal(code, at, held))] > 0;)
                held++;
        if (held < code->width || taken[at.column - 1])
            return false;
        taken[at.column - 1] = true;
    }
    return true;
}

/* Bits that mean nothing conflict at random, and there are many codes to try, so the bar is high.
 */
static bool convinces(const qs_fit *fit)
{
    const bool guards = fit->excluded[QS_COLUMNS] >= 0.8 * fit->attacked[QS_COLUMNS] ||
                        fit->excluded[QS_DIAGONALS] >= 0.8 * fit->attacked[QS_DIAGONALS];
    return guards && qs_fit_confidence(fit) != QS_ASSUMED;
}

static void try_code(qs_contest *contest, const qs_column_code *code, const solutions *known)
{
    const qs_literal last =
        qs_variable(qs_code_literal(code, (qs_square){code->size - 1, 0}, code->width - 1));
    if (last == 0 || last > contest->cnf->declared || !qs_contest_is_open(contest))
        return;
    const qs_fit fit = contest->models ? (qs_fit){0} : measure(contest->prober, code, known);
    if (contest->models ? !fills_rows(contest, code) : !convinces(&fit))
        return;
    qs_numbering *reading = qs_numbering_of_code(code);
    if (reading)
        reading->source = code->names ? QS_FROM_NAMES : QS_FROM_CLAUSES;
    qs_contest_offer(contest, reading, &fit);
}

/* False without memory. */
static bool list_solutions(uint32_t size, solutions *known)
{
    known->count = 0;
    qs_board *board = NULL;
    if (size > LARGEST_CRAMPED_SIZE || qs_board_new(size, &board, NULL) != QS_OK)
        return size > LARGEST_CRAMPED_SIZE;
    qs_lister lister;
    qs_lister_init(&lister, board);
    while (known->count < MOST_SOLUTIONS && qs_lister_next(&lister) == QS_LISTER_FOUND)
        memcpy(known->columns[known->count++], lister.queens, size * sizeof *lister.queens);
    qs_board_free(board);
    return true;
}

static void list_named_codes(qs_reading_kind kind, uint32_t size, const qs_named_list *names,
                             qs_column_codes *codes, qs_pool *pool)
{
    const size_t before = codes->count;
    qs_list_column_codes(kind, size, 1, codes, pool);
    for (size_t i = before; i < codes->count; i++)
        codes->items[i].names = names;
}

/* On a board of some size, no code convinces by chance. */
static bool is_outdone(const qs_contest *contest, qs_reading_kind kind, uint32_t size)
{
    const qs_numbering *best = contest->best;
    return best && best->kind != QS_READ_SQUARES && best->size > LARGEST_CRAMPED_SIZE + 2 &&
           (best->kind != kind || best->size > size + 1);
}

void qs_offer_column_codes(qs_contest *contest, qs_reading_kind kind)
{
    const qs_cnf *cnf = contest->cnf;
    const uint32_t stated = contest->stated.first_variable;
    const uint32_t lowest = cnf->formula.variable_count > 0 ? (uint32_t)cnf->numbers.items[1] : 1;
    const uint32_t smallest = contest->stated.size != 0 ? 2 : SMALLEST_SIZE;
    qs_named_lists lists = {0};
    if (!stated)
        qs_find_named_lists(&cnf->labels, &lists, &contest->pool);
    qs_column_codes codes = {0};
    for (uint32_t size = QS_MAX_NUMBERED_SIZE; size >= smallest && qs_contest_is_open(contest);
         size--) {
        /* Each two rows need a clause or more for each column. */
        if (!qs_contest_allows(contest, size) || is_outdone(contest, kind, size) ||
            (uint64_t)size * size * (size - 1) / 8 > qs_clause_count(&cnf->formula))
            continue;
        codes.count = 0;
        qs_list_column_codes(kind, size, stated ? stated : lowest, &codes, &contest->pool);
        if (!stated) /* the first variable may be a constant */
            qs_list_column_codes(kind, size, lowest + 1, &codes, &contest->pool);
        for (size_t i = 0; i < lists.count; i++)
            list_named_codes(kind, size, &lists.items[i], &codes, &contest->pool);
        solutions known;
        contest->pool.failed |= !list_solutions(size, &known);
        for (size_t i = 0; i < codes.count; i++)
            try_code(contest, &codes.items[i], &known);
    }
}
