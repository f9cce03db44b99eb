/* A sheet of boards and captions as SVG. Queens are drawn as shapes, so no font is needed. */
#ifndef QS_RENDER_SVG_H
#define QS_RENDER_SVG_H

#include "render/picture.h"

#include <stdio.h>

enum {
    SVG_MARGIN = 20,
    SVG_LINE_HEIGHT = 20,
    SVG_CHARACTER_WIDTH = 9
};

typedef struct svg {
    FILE *body; /* the sheet's size comes first in the file but is known last */
    uint64_t width;
    uint64_t height;
    uint32_t kinds; /* a bit for each kind of cell drawn, for the legend */
} svg;

/* False, with errno set, if there is no temporary file. */
bool qs_svg_open(svg *self);

/* The pixels along a board's side, with its coordinates. */
uint32_t qs_svg_board_side(uint32_t size);

void qs_svg_board(svg *self, const picture *board, uint64_t x, uint64_t y);

void qs_svg_grid(svg *self, labelled_grid grid, uint64_t x, uint64_t y);

/* Text whose top is at `y`. Unless it is bold, it goes on in further lines where it is long. */
void qs_svg_caption(svg *self, const char *text, bool bold, uint64_t x, uint64_t y);

/* A plain caption, close below what the drawing has. */
void qs_svg_note(svg *drawing, const char *text);

/* A caption below all that the sheet has. */
static inline void qs_svg_add_caption(svg *self, const char *text, bool bold)
{
    qs_svg_caption(self, text, bold, SVG_MARGIN,
                   self->height > SVG_MARGIN ? self->height - SVG_MARGIN : SVG_MARGIN);
}

/* Writes the sheet and its legend to `out`, unless that is NULL. False, with errno set, if the
 * body was lost. */
bool qs_svg_close(svg *self, FILE *out);

#endif
