#include "backtrack/quarters/keys.h"

qs_line_set qs_reversed_lines(qs_line_set set, qs_line_set all)
{
    qs_line_set reversed = 0;
    for (; all != 0; all >>= 1, set >>= 1)
        reversed = reversed << 1 | (set & 1);
    return reversed;
}

/* On a board of even size, a flip turns even lines into odd ones, and light squares into dark. */
bool qs_key_allows(const qs_quartered *problem, qs_line_set key, qs_family family,
                   qs_line_set light, uint32_t *ties)
{
    const bool even = problem->size % 2 == 0;
    const qs_line_set all = qs_all_lines(problem->size, 0);
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++) {
        const bool upside_down = symmetry & QS_FLIP_ROWS;
        const bool mirrored = symmetry & QS_FLIP_COLUMNS;
        const uint32_t source = (symmetry & QS_TRANSPOSE ? QS_EVEN_COLUMNS : QS_EVEN_ROWS) +
                                (uint32_t)(even && upside_down);
        if (!qs_group_has(problem->group, symmetry) || source != family)
            continue;
        const qs_line_set moved = upside_down ? qs_reversed_lines(light, all) : light;
        const qs_line_set pattern = even && upside_down != mirrored ? moved ^ all : moved;
        if (pattern < key)
            return false;
        *ties += pattern == key;
    }
    return true;
}

/* Neighbours in this order take about as long, so shards that take them in turn do too. */
size_t qs_list_keys(const qs_quartered *problem, uint16_t keys[QS_MAX_KEYS])
{
    const qs_line_set all = qs_all_lines(problem->size, 0);
    size_t count = 0;
    uint32_t ties = 0;
    for (uint32_t rows = 0; rows <= qs_lines_in(all); rows++)
        for (qs_line_set key = 0; key <= all; key++)
            if (qs_lines_in(key) == rows && qs_key_allows(problem, key, QS_EVEN_ROWS, key, &ties))
                keys[count++] = (uint16_t)key;
    return count;
}
