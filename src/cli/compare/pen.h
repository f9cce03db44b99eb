/* The strokes and lettering of a plot. Series differ in marker and dash as well as in colour, so
 * that they can be told apart in grey. */
#ifndef QS_CLI_COMPARE_PEN_H
#define QS_CLI_COMPARE_PEN_H

#include "base/error.h"

#include <stdio.h>

#define PEN_CHARACTER_WIDTH 7 /* on average, with some to spare */
#define PEN_LINE_HEIGHT 16

typedef struct point {
    double x, y;
} point;

#define PEN_CENTRED " text-anchor=\"middle\""
#define PEN_FLUSH_RIGHT " text-anchor=\"end\""
#define PEN_BOLD " font-weight=\"bold\""

void pen_open(FILE *out, point corner);
void pen_close(FILE *out);

/* `at` is on the baseline. Text that is longer than `most` characters loses its middle. */
void pen_text(FILE *out, point at, const char *style, const char *text, size_t most);

/* `grey` runs from 0, for black, to 15. */
void pen_rule(FILE *out, point from, point to, unsigned grey);
void pen_frame(FILE *out, point from, point to, bool shaded);

void pen_segment(FILE *out, size_t series, point from, point to);

/* An upright bar with a cap at each end, or an arrow at the top if it `goes_on`. */
void pen_range(FILE *out, size_t series, double x, double foot, double top, bool goes_on);

void pen_marker(FILE *out, size_t series, point at);

#endif
