#include "board/names.h"

#include "base/error.h"
#include "base/words.h"

#include <stdio.h>

enum {
    LETTERS = 26
};

qs_name qs_plain_name_of(qs_square square)
{
    qs_name name;
    snprintf(name.text, sizeof name.text, "r%uc%u", square.row + 1, square.column + 1);
    return name;
}

uint32_t qs_row_label(uint32_t size, uint32_t row)
{
    return size > LETTERS ? row + 1 : size - row;
}

qs_name qs_name_of(uint32_t size, qs_square square)
{
    if (size > LETTERS)
        return qs_plain_name_of(square);
    qs_name name;
    snprintf(name.text, sizeof name.text, "%c%u", (char)('a' + square.column), size - square.row);
    return name;
}

static qs_word part_of(qs_word word, size_t from, size_t to)
{
    return (qs_word){word.text + from, to - from};
}

static bool read_plain_name(qs_word word, uint64_t *row, uint64_t *column)
{
    size_t c = 1;
    while (c < word.length && qs_lower(word.text[c]) != 'c')
        c++;
    return qs_lower(word.text[0]) == 'r' && c < word.length &&
           qs_word_number(part_of(word, 1, c), row) &&
           qs_word_number(part_of(word, c + 1, word.length), column);
}

static qs_status read_name(qs_word word, uint32_t size, qs_square *square, qs_error *error)
{
    uint64_t row = 0;
    uint64_t column = 0;
    if (!read_plain_name(word, &row, &column)) {
        const char file = qs_lower(word.text[0]);
        uint64_t rank = 0;
        if (file < 'a' || file > 'z' || !qs_word_number(part_of(word, 1, word.length), &rank))
            return qs_fail(error, QS_BAD_ARGUMENT,
                           "\"%.*s\" is not a square; write r5c2 (row 5, column 2) or b4",
                           QS_QUOTE(word));
        if (size > LETTERS)
            return qs_fail(
                error, QS_BAD_ARGUMENT,
                "chess names such as \"%.*s\" end at size %d; write r5c2 (row 5, column 2)",
                QS_QUOTE(word), LETTERS);
        row = rank <= size ? size + 1 - rank : 0;
        column = (uint64_t)(file - 'a') + 1;
    }
    if (row < 1 || row > size || column < 1 || column > size)
        return qs_fail(error, QS_BAD_ARGUMENT,
                       "%.*s is off the %ux%u board, which runs from %s to %s", QS_QUOTE(word),
                       size, size, qs_name_of(size, (qs_square){0, 0}).text,
                       qs_name_of(size, (qs_square){size - 1, size - 1}).text);
    *square = (qs_square){(uint32_t)row - 1, (uint32_t)column - 1};
    return QS_OK;
}

qs_status qs_board_mark_named(qs_board *board, const char *names, qs_mark mark, qs_error *error)
{
    qs_word word;
    if (!qs_next_word(&names, ",", &word))
        return qs_fail(error, QS_BAD_ARGUMENT, "the list of squares is empty; write r5c2 or b4,d5");
    qs_status status = QS_OK;
    do {
        qs_square square = {0, 0};
        status = read_name(word, qs_board_size(board), &square, error);
        if (status == QS_OK)
            status = qs_board_mark(board, square, mark, error);
    } while (status == QS_OK && qs_next_word(&names, ",", &word));
    return status;
}
