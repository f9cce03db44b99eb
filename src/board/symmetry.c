#include "board/symmetry.h"

#include <queensat/limits.h>

#include <assert.h>
#include <string.h>

qs_square qs_image_of_square(uint32_t symmetry, uint32_t size, qs_square square)
{
    assert(symmetry < QS_SYMMETRIES && square.row < size && square.column < size);
    if (symmetry & QS_TRANSPOSE)
        square = (qs_square){square.column, square.row};
    if (symmetry & QS_FLIP_ROWS)
        square.row = size - 1 - square.row;
    if (symmetry & QS_FLIP_COLUMNS)
        square.column = size - 1 - square.column;
    return square;
}

void qs_image_of_solution(uint32_t symmetry, uint32_t size, const uint32_t *columns,
                          uint32_t *image)
{
    for (uint32_t row = 0; row < size; row++) {
        const qs_square square = qs_image_of_square(symmetry, size, (qs_square){row, columns[row]});
        image[square.row] = square.column;
    }
}

qs_board *qs_image_of_board(uint32_t symmetry, const qs_board *board)
{
    qs_board *image = qs_board_copy(board);
    for (size_t i = 0; image && i < qs_board_area(board); i++)
        qs_board_set(image, qs_image_of_square(symmetry, board->size, qs_square_at(board->size, i)),
                     (qs_mark)board->marks[i]);
    return image;
}

static bool preserves(uint32_t symmetry, const qs_board *board)
{
    for (size_t i = 0; i < qs_board_area(board); i++)
        if (board->marks[i] != QS_FREE &&
            board->marks[i] != qs_board_at(board, qs_image_of_square(symmetry, board->size,
                                                                     qs_square_at(board->size, i))))
            return false;
    return true;
}

qs_group qs_group_of(const qs_board *board)
{
    qs_group group = 0;
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++)
        if (preserves(symmetry, board))
            group |= 1U << symmetry;
    return group;
}

void qs_move_to_first_of_class(qs_group group, uint32_t size, uint32_t *columns)
{
    uint32_t given[QS_MAX_SIZE];
    uint32_t image[QS_MAX_SIZE];
    memcpy(given, columns, size * sizeof *columns);
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        qs_image_of_solution(symmetry, size, given, image);
        if (qs_group_has(group, symmetry) && qs_compare_solutions(image, columns, size) < 0)
            memcpy(columns, image, size * sizeof *columns);
    }
}

uint32_t qs_class_size(qs_group group, uint32_t size, const uint32_t *columns)
{
    assert(qs_group_has(group, 0));
    uint32_t image[QS_MAX_SIZE];
    uint32_t fixing = 1;
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        if (!qs_group_has(group, symmetry))
            continue;
        qs_image_of_solution(symmetry, size, columns, image);
        const int order = qs_compare_solutions(image, columns, size);
        if (order < 0)
            return 0;
        fixing += order == 0;
    }
    assert(qs_group_order(group) % fixing == 0);
    return qs_group_order(group) / fixing;
}
