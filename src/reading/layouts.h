/* Guessing that the squares are numbered by a rule: a first variable and two strides. */
#ifndef QS_READING_LAYOUTS_H
#define QS_READING_LAYOUTS_H

#include "reading/contest.h"

/* From clauses whose variables are evenly spaced, as those of a row or column are. */
void qs_offer_striped_layouts(qs_contest *contest);

/* From where the variables start, end and leave gaps. */
void qs_offer_usual_layouts(qs_contest *contest);

/* From the long clauses in the file's order, which are often the rows, each from left to right. */
void qs_offer_rows_as_written(qs_contest *contest);

#endif
