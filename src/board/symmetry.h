/* The eight rotations and reflections of a board. */
#ifndef QS_BOARD_SYMMETRY_H
#define QS_BOARD_SYMMETRY_H

#include "board/board.h"

/* Symmetry s is the steps whose bits it has, in this order. 0 is the identity. */
enum {
    QS_TRANSPOSE = 1,
    QS_FLIP_ROWS = 2,
    QS_FLIP_COLUMNS = 4,
    QS_SYMMETRIES = 8
};

/* A group of symmetries, with bit s set for each member s. */
typedef uint32_t qs_group;
enum {
    QS_TRIVIAL_GROUP = 1
};

static inline bool qs_group_has(qs_group group, uint32_t symmetry)
{
    return (group >> symmetry & 1) != 0;
}

static inline uint32_t qs_group_order(qs_group group)
{
    return (uint32_t)__builtin_popcount(group);
}

static inline uint32_t qs_first_symmetry(qs_group group)
{
    return (uint32_t)__builtin_ctz(group);
}

qs_square qs_image_of_square(uint32_t symmetry, uint32_t size, qs_square square);
void qs_image_of_solution(uint32_t symmetry, uint32_t size, const uint32_t *columns,
                          uint32_t *image);

/* NULL without memory. */
qs_board *qs_image_of_board(uint32_t symmetry, const qs_board *board);

/* The symmetries that map the board's marks onto themselves. */
qs_group qs_group_of(const qs_board *board);

/* Replaces a solution by the first of its class in listing order. */
void qs_move_to_first_of_class(qs_group group, uint32_t size, uint32_t *columns);

/* The size of a solution's class if it is the first of that class in listing order; otherwise 0. */
uint32_t qs_class_size(qs_group group, uint32_t size, const uint32_t *columns);

#endif
