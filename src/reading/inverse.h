/* A reading turned around, to lead from a model's literals to its queens. Building it costs the
 * size of the reading, and then a model costs its own length and a step for each row.
 *
 * A square of one literal is looked up by that literal. Squares of several come in lines, all of
 * whose squares have the same variables with other signs. Each of those variables has a weight, and
 * a square is looked up by the sum of the weights of the true ones. */
#ifndef QS_READING_INVERSE_H
#define QS_READING_INVERSE_H

#include "reading/numbering.h"

/* Finds the places of a key in an array, which may repeat it. */
typedef struct qs_key_index {
    const int32_t *keys;
    uint32_t count;
    int32_t lowest, highest;
    uint32_t *first; /* by hash: a place + 1, or 0 */
    uint32_t *next;  /* by place: the same for the next place with that hash */
} qs_key_index;

typedef struct qs_inverse {
    uint32_t width; /* the literals of a square */
    qs_key_index squares;
    qs_key_index variables; /* those of each line in turn; unused if a square is one literal */
    int32_t *weights;       /* by the same places */
} qs_inverse;

/* A numbering of width 1 must outlive it. A lack of memory shows on the pool. */
qs_inverse qs_inverse_of(const qs_numbering *numbering, qs_pool *pool);

/* The literals, in either sign, that a model must assign to settle every square. */
qs_clause qs_inverse_literals(const qs_inverse *self);

/* Gives the board the queens of a model without repeats, and no others. A square that the model
 * leaves out is empty. Of a line's variables, one that it leaves out is false. */
void qs_inverse_place(const qs_inverse *self, qs_clause model, qs_board *board);

#endif
