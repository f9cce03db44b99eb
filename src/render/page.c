#include "render/page.h"

#include "render/chequered.h"
#include "render/grid.h"
#include "render/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

enum {
    LARGEST_AS_TEXT = 100,
    TITLE_INDENT = 0,
    PARAGRAPH_INDENT = 2,
    ITEM_INDENT = 6
};

bool qs_page_open(qs_page *self, screen where, qs_format format)
{
    *self = (qs_page){.screen = where, .is_svg = format == QS_FORMAT_SVG};
    return !self->is_svg || qs_svg_open(&self->svg);
}

bool qs_page_close(qs_page *self)
{
    const bool kept =
        !self->is_svg || qs_svg_close(&self->svg, self->failed ? NULL : self->screen.out);
    if (self->failed)
        errno = ENOMEM;
    return kept && !self->failed;
}

static void put(qs_page *self, const char *marker, int indent, const char *format,
                va_list arguments)
{
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0) {
        self->failed = true;
        return;
    }
    const uint64_t top = self->svg.height - SVG_MARGIN;
    if (self->is_svg && indent == ITEM_INDENT) {
        if (*marker != '\0')
            qs_svg_caption(&self->svg, marker, false, SVG_MARGIN, top);
        qs_svg_caption(&self->svg, text, false, SVG_MARGIN + 4 * SVG_CHARACTER_WIDTH, top);
    } else if (self->is_svg) {
        qs_svg_add_caption(&self->svg, text, indent == TITLE_INDENT);
    } else if (indent == TITLE_INDENT) {
        qs_write_text(self->screen.out, text, FOR_TERMINAL);
        fputc('\n', self->screen.out);
    } else {
        qs_write_item(self->screen.out, marker, text, indent);
    }
    free(text);
}

void qs_page_title(qs_page *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put(self, "", TITLE_INDENT, format, arguments);
    va_end(arguments);
}

void qs_page_paragraph(qs_page *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put(self, "", PARAGRAPH_INDENT, format, arguments);
    va_end(arguments);
}

void qs_page_item(qs_page *self, const char *marker, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put(self, marker, ITEM_INDENT, format, arguments);
    va_end(arguments);
}

void qs_page_gap(qs_page *self)
{
    if (self->is_svg)
        self->svg.height += SVG_MARGIN / 2;
    else
        fputc('\n', self->screen.out);
}

bool qs_page_new_picture(qs_page *self, uint32_t size, picture *board)
{
    *board = (picture){.size = size, .cells = calloc(size, size)};
    self->failed |= !board->cells;
    return board->cells != NULL;
}

void qs_page_board(qs_page *self, picture *board)
{
    FILE *out = self->screen.out;
    qs_page_gap(self);
    if (self->is_svg)
        qs_svg_board(&self->svg, board, SVG_MARGIN, self->svg.height - SVG_MARGIN);
    else if (board->size > LARGEST_AS_TEXT)
        qs_page_paragraph(
            self, "(The board is too large to draw here; use --format svg or --format json.)");
    else
        qs_draw_legend(out,
                       qs_draw_chequered(out, board->size, board->cells, 1, self->screen.colour));
    free(board->cells);
}

void qs_page_grid(qs_page *self, labelled_grid grid)
{
    qs_page_gap(self);
    if (self->is_svg)
        qs_svg_grid(&self->svg, grid, SVG_MARGIN, self->svg.height - SVG_MARGIN);
    else
        qs_write_grid(self->screen, grid);
}
