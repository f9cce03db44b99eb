/* Paragraphs and boards, one below the other, as text or as SVG. */
#ifndef QS_RENDER_PAGE_H
#define QS_RENDER_PAGE_H

#include "base/error.h"
#include "render/sheet.h"

typedef struct qs_page {
    screen screen;
    bool is_svg;
    bool failed; /* for lack of memory */
    svg svg;
} qs_page;

/* Both are false, with errno set, if memory or the temporary file failed. */
bool qs_page_open(qs_page *self, screen where, qs_format format);
bool qs_page_close(qs_page *self);

QS_PRINTF(2) void qs_page_title(qs_page *self, const char *format, ...);
QS_PRINTF(2) void qs_page_paragraph(qs_page *self, const char *format, ...);

/* An entry of a list. `marker` may be "". */
QS_PRINTF(3) void qs_page_item(qs_page *self, const char *marker, const char *format, ...);

void qs_page_gap(qs_page *self);

/* Gives the picture blank cells, which the page frees when it draws it. False without memory. */
bool qs_page_new_picture(qs_page *self, uint32_t size, picture *board);
void qs_page_board(qs_page *self, picture *board);

void qs_page_grid(qs_page *self, labelled_grid grid);

#endif
