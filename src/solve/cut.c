#include "solve/cut.h"

#include "board/rules.h"

#include <queensat/limits.h>

#include <string.h>

enum {
    BORDER_LINES = 4
};

/* Enough units to balance shards and to keep each short, without swamping a small job. */
static size_t wanted_units(uint32_t size)
{
    return (size_t)1 << (size < 10 ? 4 : size > 21 ? 15 : size - 6);
}

static qs_square square_on(qs_cut_line line, uint32_t place)
{
    return line.is_column ? (qs_square){place, line.index} : (qs_square){line.index, place};
}

static bool is_compatible(qs_square a, qs_square b)
{
    return qs_same_square(a, b) || !qs_attacks(a, b);
}

static bool is_open(const qs_board *problem, qs_square square)
{
    for (size_t i = 0; problem->queen_count > 0 && i < qs_board_area(problem); i++)
        if (problem->marks[i] == QS_QUEEN && !is_compatible(square, qs_square_at(problem->size, i)))
            return false;
    return qs_board_at(problem, square) != QS_BLOCKED;
}

/* Whether the unit's border comes first among its images; if so, notes which leave it as it is. */
static bool leads_its_images(const qs_cut *cut, qs_unit *unit)
{
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        if (!qs_group_has(cut->group, symmetry))
            continue;
        uint8_t image[BORDER_LINES] = {0};
        for (uint32_t from = 0; from < BORDER_LINES; from++) {
            const qs_square square = qs_image_of_square(
                symmetry, cut->problem->size, square_on(cut->lines[from], unit->places[from]));
            for (uint32_t to = 0; to < BORDER_LINES; to++)
                if ((cut->lines[to].is_column ? square.column : square.row) == cut->lines[to].index)
                    image[to] = (uint8_t)(cut->lines[to].is_column ? square.row : square.column);
        }
        const int order = memcmp(image, unit->places, sizeof image);
        if (order < 0)
            return false;
        if (order == 0)
            unit->fixing |= (uint8_t)(1U << symmetry);
    }
    return true;
}

static bool fits(const qs_cut *cut, const qs_unit *unit, qs_square square)
{
    for (uint32_t i = 0; i + 1 < cut->line_count; i++)
        if (!is_compatible(square, square_on(cut->lines[i], unit->places[i])))
            return false;
    return true;
}

/* Replaces each unit by one for each square of the line that fits it. */
static qs_status add_line(qs_cut *cut, qs_cut_line line, qs_pool *pool)
{
    const uint32_t size = cut->problem->size;
    bool open[QS_MAX_BACKTRACK_SIZE];
    for (uint32_t place = 0; place < size; place++)
        open[place] = is_open(cut->problem, square_on(line, place));
    cut->lines[cut->line_count++] = line;

    const qs_cut coarser = *cut;
    memset(&cut->units, 0, sizeof cut->units);
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < coarser.units.count; i++) {
        for (uint32_t place = 0; place < size; place++) {
            qs_unit unit = coarser.units.items[i];
            unit.places[cut->line_count - 1] = (uint8_t)place;
            if (open[place] && fits(cut, &unit, square_on(line, place)) &&
                (cut->line_count != BORDER_LINES || leads_its_images(cut, &unit)))
                QS_PUSH(pool, &cut->units, unit);
        }
        status = pool->failed ? QS_OUT_OF_MEMORY : qs_budget_check(pool->budget);
    }
    qs_pool_free(pool, coarser.units.items);
    return status;
}

qs_status qs_cut_problem(qs_cut *cut, const qs_board *problem, qs_group group, qs_pool *pool)
{
    const uint32_t size = problem->size;
    *cut = (qs_cut){.problem = problem, .group = group};
    QS_PUSH(pool, &cut->units, (qs_unit){.fixing = QS_TRIVIAL_GROUP});
    qs_status status = qs_pool_status(pool);

    const bool by_border = group != QS_TRIVIAL_GROUP;
    const qs_cut_line border[BORDER_LINES] = {
        {false, 0}, {false, size - 1}, {true, 0}, {true, size - 1}};
    for (uint32_t i = 0; status == QS_OK && by_border && i < BORDER_LINES; i++)
        status = add_line(cut, border[i], pool);
    for (uint32_t row = by_border; status == QS_OK && row + by_border < size; row++) {
        const bool given = memchr(problem->marks + (size_t)row * size, QS_QUEEN, size) != NULL;
        if (!given && cut->line_count < QS_CUT_LINES && cut->units.count < wanted_units(size))
            status = add_line(cut, (qs_cut_line){false, row}, pool);
    }
    return status;
}

void qs_cut_apply(const qs_cut *cut, const qs_unit *unit, qs_board *board)
{
    memcpy(board, cut->problem, sizeof *board + qs_board_area(cut->problem));
    for (uint32_t i = 0; i < cut->line_count; i++)
        qs_board_set(board, square_on(cut->lines[i], unit->places[i]), QS_QUEEN);
}
