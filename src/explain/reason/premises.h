/* What a reason is made of. That no two queens attack each other is taken for granted. All else is
 * a premise, which can be dropped: a given queen, a blocked square, or the demand that a line (a
 * row or a column) have a queen. */
#ifndef QS_EXPLAIN_REASON_PREMISES_H
#define QS_EXPLAIN_REASON_PREMISES_H

#include "render/phrases.h"

typedef struct qs_premises {
    qs_board *marks;
    bool *demanded; /* by line: the rows, and then the columns */
} qs_premises;

/* Premises are numbered: the mark on each square, and then the demand on each line. */
static inline size_t qs_premise_count(const qs_premises *self)
{
    return qs_board_area(self->marks) + 2 * (size_t)self->marks->size;
}

static inline qs_board_line qs_board_line_at(uint32_t size, uint32_t line)
{
    assert(line < 2 * size);
    return (qs_board_line){line >= size, line % size};
}

static inline qs_square qs_square_on_line(uint32_t size, uint32_t line, uint32_t place)
{
    return line < size ? (qs_square){line, place} : (qs_square){place, line - size};
}

/* A copy in the pool, or NULL. */
qs_board *qs_pool_board(const qs_board *board, qs_pool *pool);

/* A demand on every line, or NULL. */
bool *qs_demand_all(uint32_t size, qs_pool *pool);

/* A queen in every row is a queen in every column, and the reverse. That takes counting, which no
 * search is good at. So where all lines of one kind are demanded, this sets those of the other. */
void qs_set_implied_demands(qs_premises *self, bool demanded);

/* Appends the squares that have this mark. */
void qs_list_marks(const qs_board *board, qs_mark mark, qs_squares *squares, qs_pool *pool);

/* Whether these queens meet all the premises, checked pair by pair. */
bool qs_premises_are_met(const qs_premises *self, const qs_squares *queens);

/* Whether the demanded rows have their open squares in too few columns, or the reverse. */
bool qs_is_hall_violator(const qs_premises *premises);

#endif
