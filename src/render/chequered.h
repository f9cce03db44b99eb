/* Boards for people: chequered, with coordinates, side by side. Each kind of square has its own
 * characters, so colour only adds to them. */
#ifndef QS_RENDER_CHEQUERED_H
#define QS_RENDER_CHEQUERED_H

#include "render/picture.h"

#include <stdio.h>

/* The columns of text that one board takes, with its margin. */
uint32_t qs_chequered_width(uint32_t size);

/* Draws `count` boards whose cells lie end to end. Returns a bit for each kind of cell drawn. */
uint32_t qs_draw_chequered(FILE *out, uint32_t size, const uint8_t *cells, uint32_t count,
                           bool colour);

/* Explains those of the kinds that need it, if any. */
void qs_draw_legend(FILE *out, uint32_t kinds);

#endif
