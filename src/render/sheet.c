#include "render/sheet.h"

#include "base/number_text.h"
#include "render/chequered.h"

#include <stdlib.h>

enum {
    SVG_WIDTH = 860
};

bool qs_sheet_open(sheet *self, screen where, qs_sheet_format format, const qs_board *problem)
{
    const uint32_t size = qs_board_size(problem);
    *self = (sheet){.screen = where, .format = format, .problem = problem, .size = size};
    self->across = format == SHEET_BOARD ? where.width / qs_chequered_width(size) : 0;
    self->cells = calloc((size_t)size * size, self->across + 1);
    if (self->cells && (format != SHEET_SVG || qs_svg_open(&self->svg)))
        return true;
    free(self->cells);
    return false;
}

static void write_rows(FILE *out, const picture *board, const char *between)
{
    char line[QS_MAX_SIZE];
    for (uint32_t row = 0; row < board->size; row++) {
        for (uint32_t column = 0; column < board->size; column++)
            line[column] = is_queen(cell_at(board, row, column)) ? 'Q' : '.';
        if (row > 0)
            fputs(between, out);
        fwrite(line, 1, board->size, out);
    }
}

/* Only an invalid board needs this: a row without a queen shows 0, and one with several has commas.
 */
static void write_columns(FILE *out, const picture *board)
{
    for (uint32_t row = 0; row < board->size; row++) {
        const char *before = row > 0 ? " " : "";
        for (uint32_t column = 0; column < board->size; column++)
            if (is_queen(cell_at(board, row, column))) {
                fprintf(out, "%s%u", before, column + 1);
                before = ",";
            }
        if (*before != ',')
            fprintf(out, "%s0", before);
    }
}

static void draw_waiting(sheet *self)
{
    if (self->count > self->waiting)
        fputc('\n', self->screen.out);
    self->kinds_drawn |= qs_draw_chequered(self->screen.out, self->size, self->cells, self->waiting,
                                           self->screen.colour);
    self->waiting = 0;
}

static void place_in_svg(sheet *self, const picture *board, uint64_t index)
{
    const uint64_t pitch = qs_svg_board_side(self->size) + SVG_MARGIN;
    const uint64_t across = pitch < SVG_WIDTH ? SVG_WIDTH / pitch : 1;
    qs_svg_board(&self->svg, board, SVG_MARGIN + index % across * pitch,
                 SVG_MARGIN + index / across * pitch);
}

static bool add(sheet *self, const picture *board)
{
    FILE *out = self->screen.out;
    const uint64_t index = self->count++;
    if (self->format == SHEET_SVG) {
        place_in_svg(self, board, index);
        return !ferror(self->svg.body);
    }
    if (self->format == SHEET_JSON) {
        fputs(index == 0 ? "[\n[\"" : ",\n[\"", out);
        write_rows(out, board, "\",\"");
        fputs("\"]", out);
    } else if (self->format == SHEET_LINE) {
        write_columns(out, board);
        fputc('\n', out);
    } else if (self->across == 0) {
        fputs(index == 0 ? "" : "\n", out);
        write_rows(out, board, "\n");
        fputc('\n', out);
    } else if (++self->waiting == self->across) {
        draw_waiting(self);
    }
    return !ferror(out);
}

static picture next_picture(const sheet *self)
{
    return (picture){.size = self->size,
                     .cells = self->cells + (size_t)self->waiting * self->size * self->size};
}

bool qs_sheet_add_solution(sheet *self, const uint32_t *columns)
{
    if (self->format == SHEET_LINE) {
        qs_write_numbers(self->screen.out, (const int32_t *)columns, self->size, 1, '\0');
        return !ferror(self->screen.out);
    }
    picture board = next_picture(self);
    qs_picture_solution(&board, columns, self->problem);
    return add(self, &board);
}

bool qs_sheet_add_board(sheet *self, const qs_board *board, const qs_fault *fault)
{
    picture shown = next_picture(self);
    qs_picture_board(&shown, board, self->problem, fault);
    return add(self, &shown);
}

bool qs_sheet_close(sheet *self, bool whole)
{
    FILE *out = self->screen.out;
    if (self->waiting > 0)
        draw_waiting(self);
    qs_draw_legend(out, self->kinds_drawn);
    free(self->cells);
    if (self->format == SHEET_JSON && (whole || self->count > 0))
        fputs(!whole ? "\n" : self->count == 0 ? "[]\n" : "\n]\n", out);
    if (self->format != SHEET_SVG)
        return true;
    if (self->count == 0)
        qs_svg_caption(&self->svg, "No solutions", false, SVG_MARGIN, SVG_MARGIN);
    const bool kept = !ferror(self->svg.body);
    return qs_svg_close(&self->svg, whole ? out : NULL) && kept;
}
