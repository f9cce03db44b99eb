/* What each square of a board should show, in any format. */
#ifndef QS_RENDER_PICTURE_H
#define QS_RENDER_PICTURE_H

#include <queensat/queensat.h>

#include <stdio.h>

typedef enum cell {
    CELL_EMPTY,
    CELL_BLOCKED,
    CELL_AT_FAULT, /* between two attackers, in an empty row, or under a missing queen */
    CELL_OPEN,     /* these two lie on a line that a reason names */
    CELL_ATTACKED,
    CELL_QUEEN,
    CELL_FORCED_QUEEN,
    CELL_GIVEN_QUEEN,
    CELL_QUEEN_AT_FAULT,
    CELL_KINDS
} cell;

typedef struct picture {
    uint32_t size;
    uint8_t *cells; /* a cell for each square, by rows */
    qs_fault fault;
    const qs_board_line *lines; /* to be outlined */
    size_t line_count;
} picture;

/* The caller gives `size` and `cells`. `fault` may be NULL. */
void qs_picture_board(picture *self, const qs_board *board, const qs_board *problem,
                      const qs_fault *fault);
void qs_picture_solution(picture *self, const uint32_t *columns, const qs_board *problem);

/* Shows which empty squares of these lines the queens attack. The picture borrows the lines. */
void qs_picture_lines(picture *self, const qs_board_line *lines, size_t count);

/* A board with words on each square. Those that have a queen in `marked` stand out. */
typedef struct labelled_grid {
    const char *const *labels;
    const qs_board *marked;
} labelled_grid;

size_t qs_longest_label(labelled_grid grid);

/* What a legend says of a kind of cell, or NULL if it needs no words. */
const char *qs_cell_meaning(cell kind);

/* "8x8 with 2 given queens and 1 blocked square". */
typedef struct board_heading {
    char text[80];
} board_heading;
board_heading qs_heading_of(const qs_board *problem);

/* Whether the board lacks a given queen, or has one on a blocked square. The sizes may differ. */
bool qs_breaks_marks(const qs_board *board, const qs_board *problem);

enum {
    LETTERED_COLUMNS = 26 /* on a larger board, columns are numbered */
};

typedef struct axis_label {
    char text[12];
} axis_label;

static inline axis_label column_label(uint32_t size, uint32_t column)
{
    axis_label name = {{(char)('a' + column)}};
    if (size > LETTERED_COLUMNS)
        snprintf(name.text, sizeof name.text, "%u", column + 1);
    return name;
}

static inline cell cell_at(const picture *self, uint32_t row, uint32_t column)
{
    return (cell)self->cells[(size_t)row * self->size + column];
}

static inline bool is_queen(cell shown)
{
    return shown >= CELL_QUEEN;
}

#endif
