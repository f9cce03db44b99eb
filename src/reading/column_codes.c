/* Each row's column as a number, in evenly spaced or named variables. */
#include "reading/columns.h"
#include "reading/proposers.h"

enum {
    SMALLEST_SIZE = 4, /* unless it is stated */
    GLANCES = 8
};

static qs_clause conjunction_of(const qs_column_code *code, qs_square square, qs_literal *room)
{
    for (uint32_t i = 0; i < code->width; i++)
        room[i] = qs_code_literal(code, square, i);
    return (qs_clause){room, code->width};
}

/* The column of the row's queen in the first model, or the size if it has none. */
static uint32_t column_in_model(const qs_model_table *models, const qs_column_code *code,
                                uint32_t row)
{
    for (qs_square at = {row, 0}; at.column < code->size; at.column++) {
        uint32_t held = 0;
        while (held < code->width && qs_model_has(models, 0, qs_code_literal(code, at, held)))
            held++;
        if (held == code->width)
            return at.column;
    }
    return code->size;
}

static bool fills_columns(const qs_model_table *models, const qs_column_code *code)
{
    bool taken[QS_MAX_NUMBERED_SIZE + 1] = {false};
    taken[code->size] = true;
    for (uint32_t row = 0; row < code->size; row++) {
        const uint32_t column = column_in_model(models, code, row);
        if (taken[column])
            return false;
        taken[column] = true;
    }
    return true;
}

static bool excludes(qs_prober *prober, const qs_column_code *code, qs_square queen,
                     qs_square other)
{
    qs_literal room[QS_MAX_NUMBERED_SIZE];
    qs_prober_reset(prober);
    return qs_prober_assume(prober, conjunction_of(code, queen, room)) &&
           !qs_prober_assume(prober, conjunction_of(code, other, room));
}

/* Whether queens near the bottom exclude some squares that they attack, and more of those than of
 * the harmless ones beside them. */
static bool guards_attacks(qs_prober *prober, const qs_column_code *code)
{
    const uint32_t size = code->size;
    uint32_t guarded = 0;
    uint32_t strays = 0;
    for (uint32_t i = 0; i < GLANCES && 2 * (guarded + 2) > i; i++) {
        const qs_square queen = {size - 1 - (size > 4), 1 + i * (size - 1) / GLANCES};
        const uint32_t row = i / 2 % 2 == 0 ? queen.row - 1 : i * queen.row / GLANCES;
        const uint32_t shift = i % 2 == 1 && queen.column + row >= queen.row ? queen.row - row : 0;
        if (!excludes(prober, code, queen, (qs_square){row, queen.column - shift}))
            continue;
        guarded++;
        strays += size > 4 && excludes(prober, code, queen, (qs_square){0, queen.column - 1});
    }
    return guarded > strays + 1;
}

/* There are thousands of codes, so most are dropped at a glance, before their squares are listed.
 */
static bool is_promising(const qs_ranking *ranking, const qs_column_code *code)
{
    const qs_literal last =
        qs_variable(qs_code_literal(code, (qs_square){code->size - 1, 0}, code->width - 1));
    return last != 0 && last <= ranking->cnf->declared &&
           (ranking->models ? fills_columns(ranking->models, code)
                            : guards_attacks(ranking->prober, code));
}

static void list_codes(qs_ranking *ranking, qs_reading_kind kind, uint32_t size,
                       const qs_named_lists *lists, qs_column_codes *codes)
{
    const uint32_t stated = ranking->stated.first_variable;
    codes->count = 0;
    if (stated != 0)
        qs_list_column_codes(kind, size, stated, codes, &ranking->pool);
    for (size_t i = 0; stated == 0 && i < lists->count; i++) {
        const size_t before = codes->count;
        qs_list_column_codes(kind, size, 1, codes, &ranking->pool);
        if (!lists->items[i].first_name) /* the first variable may be a constant */
            qs_list_column_codes(kind, size, 2, codes, &ranking->pool);
        for (size_t k = before; k < codes->count; k++)
            codes->items[k].names = &lists->items[i];
    }
}

void qs_propose_column_codes(qs_ranking *ranking, qs_reading_kind kind)
{
    const size_t clauses = qs_clause_count(&ranking->cnf->formula);
    qs_named_lists lists = {0};
    qs_find_named_lists(&ranking->cnf->labels, &lists, &ranking->pool);
    /* The variables that are in use, whatever gaps their numbers leave, are one more list. */
    const qs_literals *numbers = &ranking->cnf->numbers;
    QS_PUSH(&ranking->pool, &lists,
            (qs_named_list){.literals = {numbers->items + 1, numbers->count - 1, 0}});
    qs_column_codes codes = {0};
    const uint64_t limit = qs_prober_step_limit(ranking->prober);
    for (uint32_t size = QS_MAX_NUMBERED_SIZE; size > 1 && ranking->prober->steps < limit; size--) {
        /* Each two rows need a clause or more for each column. */
        if ((size < SMALLEST_SIZE && size != ranking->stated.size) ||
            (size_t)size * size * (size - 1) / 8 > clauses)
            continue;
        list_codes(ranking, kind, size, &lists, &codes);
        for (size_t i = 0; i < codes.count && qs_ranking_is_open(ranking); i++)
            if (is_promising(ranking, &codes.items[i]))
                qs_ranking_add(ranking, qs_numbering_of_code(&codes.items[i]));
    }
}
