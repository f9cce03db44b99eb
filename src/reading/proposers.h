/* The ways to come by a reading. Each only proposes: the ranking measures what it is given. */
#ifndef QS_READING_PROPOSERS_H
#define QS_READING_PROPOSERS_H

#include "reading/ranking.h"

/* In layouts.c: from clauses whose variables are evenly spaced, as those of a line are; from where
 * the variables start, end and leave gaps; and from the long clauses in the file's order, which are
 * often the rows, each from left to right. */
void qs_propose_striped_layouts(qs_ranking *ranking);
void qs_propose_usual_layouts(qs_ranking *ranking);
void qs_propose_rows_as_written(qs_ranking *ranking);

/* For other proposers: the formula's literals by rows, with any side up. */
void qs_propose_grid(qs_ranking *ranking, uint32_t size, const qs_literal *grid);

/* In recover.c: the rows are long clauses, or else cliques of literals that exclude each other. */
void qs_propose_boards_of_clauses(qs_ranking *ranking);
void qs_propose_boards_of_cliques(qs_ranking *ranking);

/* In column_codes.c: each row's column as a number, in evenly spaced or named variables. */
void qs_propose_column_codes(qs_ranking *ranking, qs_reading_kind kind);

/* In matching.c: literals that take the values in the models that squares, or the bits of columns,
 * take in the solutions. It needs the ranking's models. */
void qs_propose_match(qs_ranking *ranking, qs_reading_kind kind);

#endif
