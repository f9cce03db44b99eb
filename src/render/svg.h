/* A sheet of boards and captions as SVG. Queens are drawn as shapes, so no font is needed. */
#ifndef QS_RENDER_SVG_H
#define QS_RENDER_SVG_H

#include "render/picture.h"

#include <stdio.h>

enum {
    SVG_MARGIN = 20,
    SVG_LINE_HEIGHT = 20
};

typedef struct svg {
    FILE *body; /* the sheet's size comes first in the file but is known last */
    uint64_t width;
    uint64_t height;
} svg;

/* False, with errno set, if there is no temporary file. */
bool qs_svg_open(svg *self);

/* The pixels along a board's side. */
uint32_t qs_svg_board_side(uint32_t size);

void qs_svg_board(svg *self, const picture *board, uint64_t x, uint64_t y);

/* A line of text whose top is at `y`. */
void qs_svg_caption(svg *self, const char *text, bool bold, uint64_t x, uint64_t y);

/* Writes the sheet to `out`, unless that is NULL. False, with errno set, if the body was lost. */
bool qs_svg_close(svg *self, FILE *out);

#endif
