/* Lines that no clause spells out. The squares of a line all exclude each other, so it is a clique
 * of the exclusion graph, and the rows and columns are the largest that come in numbers. */
#ifndef QS_READING_CLIQUES_H
#define QS_READING_CLIQUES_H

#include "reading/exclusions.h"

/* Appends the cliques that may be rows or columns, and returns the size of their board, or 0.
 * The graph must be whole. */
uint32_t qs_find_line_cliques(qs_exclusions *graph, qs_vertex_sets *lines);

#endif
