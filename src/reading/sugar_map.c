#include "reading/sugar_map.h"

#include "reading/columns.h"

#include "cnf/literal_text.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    
};

typedef struct qs_sugar_integer {
    const char *stem; /* the name up to its number */
    uint64_t index;   /* that number */
    uint64_t line;
    qs_literal first_variable;
    qs_literal lowest;
    uint64_t values; /* 0 unless the domain is one range */
} integer;

static bool read_number(qs_word word, qs_literal *number)
{
    return word.length > 0 && qs_read_literal(word, number);
}

/* "1..8", or a single value. */
static void read_domain(const char *text, integer *found)
{
    qs_word low;
    qs_word high;
    qs_word more;
    qs_literal highest = 0;
    qs_next_word(&text, ".", &low);
    const bool is_range = strncmp(text, "..", 2) == 0 && qs_next_word(&text, ".", &high);
    if (read_number(low, &found->lowest) && read_number(is_range ? high : low, &highest) &&
        highest >= found->lowest && !qs_next_word(&text, "", &more))
        found->values = (uint64_t)((int64_t)highest - found->lowest + 1);
}

bool qs_sugar_map_read_line(qs_sugar_map *map, const char *line)
{
    qs_word name;
    qs_word number;
    integer found = {.line = map->reader->line};
    if (qs_skip_keywords(&line, "bool") || qs_skip_keywords(&line, "objective"))
        return true;
    if (!qs_skip_keywords(&line, "int") || !qs_next_word(&line, "", &name) ||
        !qs_next_word(&line, "", &number) || !qs_read_literal(number, &found.first_variable))
        return false;
    if (qs_is_one_of(name.text[0], "$_"))
        return true;
    read_domain(line, &found);
    const size_t stem = strcspn(name.text, DIGITS);
    const bool has_index = stem < name.length;
    if (has_index)
        qs_word_number((qs_word){name.text + stem, strspn(name.text + stem, DIGITS)}, &found.index);
    found.stem = qs_pool_printf(map->pool, "%.*s", has_index ? (int)stem : 0, name.text);
    QS_PUSH(map->pool, &map->integers, found);
    return true;
}

static int compare_integers(const void *left, const void *right)
{
    const integer *a = left;
    const integer *b = right;
    const int order = strcmp(a->stem, b->stem);
    if (order != 0)
        return order;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    return (a->line > b->line) - (a->line < b->line);
}

static bool are_rows(const integer *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (rows[i].values != count || rows[i].lowest != rows[0].lowest)
            return false;
    return true;
}

/* The first N integers of one stem that have the same N values. Later ones are likely diagonals. */
static const integer *find_rows(qs_sugar_map *map)
{
    integer *all = map->integers.items;
    const size_t count = map->integers.count;
    qsort(all, count, sizeof *all, compare_integers);
    const integer *rows = NULL;
    for (size_t begin = 0, end = 0; begin < count; begin = end) {
        while (end < count && strcmp(all[begin].stem, all[end].stem) == 0)
            end++;
        if (are_rows(all + begin, end - begin) && (!rows || all[begin].line < rows->line))
            rows = all + begin;
    }
    return rows;
}

static void check_variables(qs_reader *reader, const integer *rows, uint32_t size)
{
    const int64_t width = (int64_t)size - 1;
    for (uint32_t row = 0; row < size; row++) {
        const int64_t first = rows[row].first_variable;
        if (first < 1 || first + width - 1 > INT32_MAX)
            qs_reader_fail(reader, rows[row].line,
                           "this integer's variables are out of range; number them from 1 to %d",
                           INT32_MAX);
        for (uint32_t other = 0; other < row; other++)
            if (llabs(first - rows[other].first_variable) < width)
                qs_reader_fail(reader, rows[row].line,
                               "this integer shares a variable with another; give each its own %u",
                               size - 1);
    }
}

qs_numbering *qs_sugar_map_finish(qs_sugar_map *map)
{
    assert(map->integers.count > 0);
    qs_reader *reader = map->reader;
    const uint64_t first_line = map->integers.items[0].line;
    const integer *rows = find_rows(map);
    if (!rows) {
        qs_reader_fail(reader, first_line,
                       "these integers are not a board's rows; list N of them, named alike, each "
                       "with the same range of N values, as in int q_1 1 1..8");
        return NULL;
    }
    if (rows->values > QS_MAX_NUMBERED_SIZE) {
        qs_reader_exceed(reader, "rows for a map of integers", QS_MAX_NUMBERED_SIZE);
        return NULL;
    }
    const uint32_t size = (uint32_t)rows->values;
    check_variables(reader, rows, size);
    if (reader->status != QS_OK)
        return NULL;
    qs_literal first_variables[QS_MAX_NUMBERED_SIZE] = {0};
    for (uint32_t row = 0; row < size; row++)
        first_variables[row] = rows[row].first_variable;
    qs_numbering *numbering = qs_numbering_in_order(size, first_variables);
    if (!numbering)
        reader->status = QS_OUT_OF_MEMORY;
    return numbering;
}
