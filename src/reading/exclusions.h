/* The exclusion graph. Its vertices are the literals that may be squares, numbered from 0. Two are
 * neighbours if one makes the other false, or a clause has both in one line. A vertex is probed
 * only when its neighbours are asked for. */
#ifndef QS_READING_EXCLUSIONS_H
#define QS_READING_EXCLUSIONS_H

#include "reading/probe.h"

typedef qs_literals qs_vertices;
typedef QS_LIST(qs_vertices) qs_vertex_sets;

typedef struct qs_vertex {
    qs_literal literal;
    qs_vertices neighbours;
    bool probed;
    bool unreliable; /* probing it fails or sets another vertex, as when a variable has two jobs */
    qs_literals lines; /* the indices of those that hold it */
    uint32_t mark;
} qs_vertex;

/* Running out of memory shows on the pool. Must not move once opened. */
typedef struct qs_exclusions {
    qs_prober *prober;
    qs_pool pool;
    QS_LIST(qs_vertex) vertices;
    int32_t *vertex_of;   /* by literal, plus 1; 0 for none */
    qs_vertex_sets lines; /* that clauses spell out */
    uint32_t last_mark;
    bool whole; /* every vertex is probed */
} qs_exclusions;

/* Both return false without memory. Release `pool` even then. */

/* The vertices are the literals of the long clauses of this length. */
bool qs_exclusions_of_lines(qs_exclusions *self, qs_prober *prober, uint32_t length);

/* The vertices are the literals that force much and that no other forces. */
bool qs_exclusions_of_roots(qs_exclusions *self, qs_prober *prober);

const qs_vertices *qs_neighbours(qs_exclusions *self, int32_t vertex);

/* Probes every vertex. Only mutual neighbours are then kept. */
void qs_exclusions_complete(qs_exclusions *self);

/* Marks these vertices, and returns their mark. It lasts until they are marked again or probed. */
uint32_t qs_mark_vertices(qs_exclusions *self, const qs_vertices *vertices);

#endif
