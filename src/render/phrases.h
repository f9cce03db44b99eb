/* Squares and lines as parts of a sentence. The strings are the pool's. */
#ifndef QS_EXPLAIN_PHRASES_H
#define QS_EXPLAIN_PHRASES_H

#include "base/pool.h"
#include "board/board.h"

#include <queensat/explain.h>

typedef QS_LIST(qs_square) qs_squares;

/* Adds the item at `index` to a list of `count` that reads "a, b and c", if `last` is "and". */
const char *qs_phrase_add(const char *list, const char *item, size_t index, size_t count,
                          const char *last, qs_pool *pool);

/* "a1, b3 and c5". A long list ends in "and 40 more". */
const char *qs_phrase_of_squares(uint32_t size, const qs_squares *squares, const char *last,
                                 qs_pool *pool);

/* "rows 1 to 3 and 5 and column c", as a drawn board labels them. Each kind must be in order. */
const char *qs_phrase_of_lines(uint32_t size, const qs_board_line *lines, size_t count,
                               qs_pool *pool);

/* The phrase with a capital and a full stop. */
const char *qs_sentence(const char *phrase, qs_pool *pool);

#endif
