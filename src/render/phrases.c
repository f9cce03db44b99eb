#include "render/phrases.h"

#include "board/names.h"

enum {
    LETTERS = 26,
    MOST_NAMED = 16,
    SHORTEST_RANGE = 4
};

const char *qs_phrase_add(const char *list, const char *item, size_t index, size_t count,
                          const char *last, qs_pool *pool)
{
    if (index == 0)
        return qs_pool_printf(pool, "%s", item);
    return index + 1 < count ? qs_pool_printf(pool, "%s, %s", list, item)
                             : qs_pool_printf(pool, "%s %s %s", list, last, item);
}

const char *qs_phrase_of_squares(uint32_t size, const qs_squares *squares, const char *last,
                                 qs_pool *pool)
{
    const size_t count = squares->count;
    const size_t named = count > MOST_NAMED ? MOST_NAMED / 2 : count;
    const char *list = "";
    for (size_t i = 0; i < named; i++)
        list = qs_phrase_add(list, qs_name_of(size, squares->items[i]).text, i, count, last, pool);
    return named < count ? qs_pool_printf(pool, "%s %s %zu more", list, last, count - named) : list;
}

static const char *label_of(uint32_t size, qs_board_line line, qs_pool *pool)
{
    if (line.is_column && size <= LETTERS)
        return qs_pool_printf(pool, "%c", (char)('a' + line.index));
    return qs_pool_printf(pool, "%u",
                          line.is_column ? line.index + 1 : qs_row_label(size, line.index));
}

/* The lines are all rows or all columns. */
static const char *phrase_of_kind(uint32_t size, const qs_board_line *lines, size_t count,
                                  qs_pool *pool)
{
    const bool counts_upwards = !lines[0].is_column && size <= LETTERS;
    QS_LIST(const char *) items = {0};
    for (size_t first = 0, length; first < count; first += length) {
        for (length = 1; first + length < count; length++)
            if (lines[first + length].index != lines[first].index + length)
                break;
        length = length < SHORTEST_RANGE ? 1 : length;
        const char *ends[] = {label_of(size, lines[first], pool),
                              label_of(size, lines[first + length - 1], pool)};
        QS_PUSH(pool, &items,
                length == 1 ? ends[0]
                            : qs_pool_printf(pool, "%s to %s", ends[counts_upwards],
                                             ends[!counts_upwards]));
    }
    const char *list = "";
    for (size_t i = 0; i < items.count; i++)
        list = qs_phrase_add(list, items.items[counts_upwards ? items.count - 1 - i : i], i,
                             items.count, "and", pool);
    return qs_pool_printf(pool, "%s%s %s", lines[0].is_column ? "column" : "row",
                          count == 1 ? "" : "s", list);
}

const char *qs_phrase_of_lines(uint32_t size, const qs_board_line *lines, size_t count,
                               qs_pool *pool)
{
    assert(count > 0);
    size_t rows = 0;
    while (rows < count && !lines[rows].is_column)
        rows++;
    if (rows == 0 || rows == count)
        return phrase_of_kind(size, lines, count, pool);
    return qs_pool_printf(pool, "%s and %s", phrase_of_kind(size, lines, rows, pool),
                          phrase_of_kind(size, lines + rows, count - rows, pool));
}

const char *qs_sentence(const char *phrase, qs_pool *pool)
{
    const char first = phrase[0];
    return first >= 'a' && first <= 'z'
               ? qs_pool_printf(pool, "%c%s.", first - 'a' + 'A', phrase + 1)
               : qs_pool_printf(pool, "%s.", phrase);
}
