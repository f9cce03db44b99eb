/* The map that the Sugar constraint solver writes. "int q_1 1 1..8" gives an integer's name, its
 * first variable and its domain. N values take N - 1 variables, of which the k-th is true if the
 * value is at most the k-th.
 *
 * Its `bool` and `objective` lines and auxiliary integers are skipped. */
#ifndef QS_READING_SUGAR_MAP_H
#define QS_READING_SUGAR_MAP_H

#include "base/reader.h"
#include "reading/numbering.h"

/* Empty when only the reader and the pool are set. */
typedef struct qs_sugar_map {
    qs_reader *reader;
    qs_pool *pool;
    QS_LIST(struct qs_sugar_integer) integers; /* but for Sugar's own */
} qs_sugar_map;

/* Takes the reader's present line, if it is one of Sugar's. */
bool qs_sugar_map_read_line(qs_sugar_map *map, const char *line);

/* For a map with integers. NULL after a failure, which is the reader's or shows on the pool. */
qs_numbering *qs_sugar_map_finish(qs_sugar_map *map);

#endif
