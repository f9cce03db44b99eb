#include "render/picture.h"

#include "board/board.h"
#include "render/text.h"

#include <string.h>

const char *qs_cell_meaning(cell kind)
{
    static const char *const meanings[CELL_KINDS] = {
        [CELL_BLOCKED] = "blocked",
        [CELL_AT_FAULT] = "where the rule is broken",
        [CELL_OPEN] = "open",
        [CELL_ATTACKED] = "attacked",
        [CELL_FORCED_QUEEN] = "forced",
        [CELL_GIVEN_QUEEN] = "given",
        [CELL_QUEEN_AT_FAULT] = "at fault",
    };
    return meanings[kind];
}

board_heading qs_heading_of(const qs_board *problem)
{
    const uint32_t queens = problem->queen_count;
    const uint32_t blocked = problem->blocked_count;
    board_heading words;
    char *end = words.text + sprintf(words.text, "%ux%u", problem->size, problem->size);
    if (queens > 0)
        end += sprintf(end, " with %u given queen%s", queens, plural(queens));
    if (blocked > 0)
        sprintf(end, " %s %u blocked square%s", queens > 0 ? "and" : "with", blocked,
                plural(blocked));
    return words;
}

bool qs_breaks_marks(const qs_board *board, const qs_board *problem)
{
    uint32_t given = 0;
    for (qs_square at = {0, 0}; qs_seek_queen(board, &at); at.column++) {
        if (qs_board_at(problem, at) == QS_BLOCKED)
            return true;
        given += qs_board_at(problem, at) == QS_QUEEN;
    }
    return given < problem->queen_count;
}

size_t qs_longest_label(labelled_grid grid)
{
    size_t longest = 1;
    for (size_t i = 0; i < qs_board_area(grid.marked); i++)
        if (strlen(grid.labels[i]) > longest)
            longest = strlen(grid.labels[i]);
    return longest;
}

static cell cell_for(bool queen, qs_mark mark)
{
    if (queen)
        return mark == QS_QUEEN ? CELL_GIVEN_QUEEN : CELL_QUEEN;
    return mark == QS_BLOCKED ? CELL_BLOCKED : CELL_EMPTY;
}

static uint32_t step_towards(uint32_t from, uint32_t to)
{
    return from + (from < to) - (from > to);
}

static void mark_fault(picture *self)
{
    const qs_square first = self->fault.first;
    const qs_square last = self->fault.second;
    for (qs_square at = first;;
         at = (qs_square){step_towards(at.row, last.row), step_towards(at.column, last.column)}) {
        uint8_t *shown = &self->cells[(size_t)at.row * self->size + at.column];
        *shown = is_queen((cell)*shown) ? CELL_QUEEN_AT_FAULT : CELL_AT_FAULT;
        if (at.row == last.row && at.column == last.column)
            return;
    }
}

void qs_picture_board(picture *self, const qs_board *board, const qs_board *problem,
                      const qs_fault *fault)
{
    uint8_t *shown = self->cells;
    for (qs_square at = {0, 0}; at.row < self->size; at.row++)
        for (at.column = 0; at.column < self->size; at.column++)
            *shown++ =
                (uint8_t)cell_for(qs_board_at(board, at) == QS_QUEEN, qs_board_at(problem, at));
    self->line_count = 0;
    self->fault = fault ? *fault : (qs_fault){.kind = QS_FAULT_NONE};
    if (self->fault.kind != QS_FAULT_NONE)
        mark_fault(self);
}

void qs_picture_solution(picture *self, const uint32_t *columns, const qs_board *problem)
{
    uint8_t *shown = self->cells;
    for (qs_square at = {0, 0}; at.row < self->size; at.row++)
        for (at.column = 0; at.column < self->size; at.column++)
            *shown++ = (uint8_t)cell_for(columns[at.row] == at.column, qs_board_at(problem, at));
    self->fault.kind = QS_FAULT_NONE;
    self->line_count = 0;
}

/* Squares off the board are skipped; those before its first row or column have wrapped around. */
static void repaint(picture *self, uint32_t row, uint32_t column, cell from, cell to)
{
    if (row < self->size && column < self->size && cell_at(self, row, column) == from)
        self->cells[(size_t)row * self->size + column] = (uint8_t)to;
}

static void paint_attacks(picture *self, qs_square queen)
{
    for (uint32_t i = 0; i < self->size; i++) {
        repaint(self, queen.row, i, CELL_OPEN, CELL_ATTACKED);
        repaint(self, i, queen.column, CELL_OPEN, CELL_ATTACKED);
        repaint(self, i, queen.column + i - queen.row, CELL_OPEN, CELL_ATTACKED);
        repaint(self, i, queen.column + queen.row - i, CELL_OPEN, CELL_ATTACKED);
    }
}

void qs_picture_lines(picture *self, const qs_board_line *lines, size_t count)
{
    self->lines = lines;
    self->line_count = count;
    for (size_t i = 0; i < count; i++)
        for (uint32_t place = 0; place < self->size; place++)
            repaint(self, lines[i].is_column ? place : lines[i].index,
                    lines[i].is_column ? lines[i].index : place, CELL_EMPTY, CELL_OPEN);
    for (qs_square at = {0, 0}; count > 0 && at.row < self->size; at.row++)
        for (at.column = 0; at.column < self->size; at.column++)
            if (is_queen(cell_at(self, at.row, at.column)))
                paint_attacks(self, at);
}
