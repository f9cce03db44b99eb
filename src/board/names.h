/* The names of squares: r5c2 on any board, and b4 on one that the alphabet covers. */
#ifndef QS_BOARD_NAMES_H
#define QS_BOARD_NAMES_H

#include <queensat/board.h>

typedef struct qs_name {
    char text[24];
} qs_name;

/* The name for people: the chess name where there is one. */
qs_name qs_name_of(uint32_t size, qs_square square);

/* The number beside a row of a drawn board: as in chess names where there are those. */
uint32_t qs_row_label(uint32_t size, uint32_t row);

/* The name for files, which does not depend on the size. */
qs_name qs_plain_name_of(qs_square square);

#endif
