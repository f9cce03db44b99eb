/* Each row's column as a number, in evenly spaced or named variables. */
#include "reading/columns.h"
#include "reading/proposers.h"

enum {
    SMALLEST_SIZE = 4, /* unless it is stated */
    GLANCES = 4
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

/* Whether a queen of the bottom row excludes most of some squares above that it attacks. */
static bool guards_bottom_row(qs_prober *prober, const qs_column_code *code)
{
    const uint32_t size = code->size;
    qs_literal room[QS_MAX_NUMBERED_SIZE];
    uint32_t guarded = 0;
    for (uint32_t i = 0; i < GLANCES; i++) {
        const qs_square queen = {size - 1, (1 + i * (size - 2) / GLANCES) % size};
        const qs_square other = i % 2 == 0 ? (qs_square){i * (size - 1) / GLANCES, queen.column}
                                           : (qs_square){size - 2, queen.column - 1};
        qs_prober_reset(prober);
        guarded += qs_prober_assume(prober, conjunction_of(code, queen, room)) &&
                   !qs_prober_assume(prober, conjunction_of(code, other, room));
    }
    return guarded > 0;
}

/* There are thousands of codes, so most are dropped at a glance, before their squares are listed.
 */
static bool is_promising(const qs_ranking *ranking, const qs_column_code *code)
{
    const qs_literal last =
        qs_variable(qs_code_literal(code, (qs_square){code->size - 1, 0}, code->width - 1));
    return last != 0 && last <= ranking->cnf->declared &&
           (ranking->models ? fills_columns(ranking->models, code)
                            : guards_bottom_row(ranking->prober, code));
}

static void list_codes(qs_ranking *ranking, qs_reading_kind kind, uint32_t size,
                       const qs_named_lists *lists, qs_column_codes *codes)
{
    const qs_cnf *cnf = ranking->cnf;
    const uint32_t stated = ranking->stated.first_variable;
    const uint32_t lowest = cnf->formula.variable_count > 0 ? (uint32_t)cnf->numbers.items[1] : 1;
    codes->count = 0;
    qs_list_column_codes(kind, size, stated ? stated : lowest, codes, &ranking->pool);
    if (!stated) /* the first variable may be a constant */
        qs_list_column_codes(kind, size, lowest + 1, codes, &ranking->pool);
    for (size_t i = 0; !stated && i < lists->count; i++) {
        const size_t before = codes->count;
        qs_list_column_codes(kind, size, 1, codes, &ranking->pool);
        for (size_t k = before; k < codes->count; k++)
            codes->items[k].names = &lists->items[i];
    }
}

void qs_propose_column_codes(qs_ranking *ranking, qs_reading_kind kind)
{
    const size_t clauses = qs_clause_count(&ranking->cnf->formula);
    qs_named_lists lists = {0};
    qs_find_named_lists(&ranking->cnf->labels, &lists, &ranking->pool);
    qs_column_codes codes = {0};
    for (uint32_t size = QS_MAX_NUMBERED_SIZE; size > 1; size--) {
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
