#include "render/sheet.h"

#include "base/number_text.h"
#include "board/board.h"
#include "render/chequered.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    SVG_WIDTH = 900,
    SOLUTION_CAPTION = 14, /* the characters to leave room for */
    BOARD_CAPTION = 45
};

bool qs_sheet_open(sheet *self, screen where, qs_sheet_format format, const qs_board *problem)
{
    const uint32_t size = qs_board_size(problem);
    *self = (sheet){.screen = where, .format = format, .problem = problem, .size = size};
    self->across = format == SHEET_BOARD ? where.width / qs_chequered_width(size) : 0;
    self->cells = calloc((size_t)size * size, self->across + 1);
    if (!self->cells || (format == SHEET_SVG && !qs_svg_open(&self->svg))) {
        free(self->cells);
        return false;
    }
    if (format == SHEET_SVG)
        qs_svg_add_caption(&self->svg, qs_heading_of(problem).text, true);
    return true;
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
static void write_columns(FILE *out, const qs_board *board)
{
    qs_square queen = {0, 0};
    qs_seek_queen(board, &queen);
    flockfile(out);
    for (uint32_t row = 0; row < board->size; row++) {
        if (queen.row != row)
            putc_unlocked('0', out);
        while (queen.row == row) {
            fprintf(out, "%u", ++queen.column);
            if (qs_seek_queen(board, &queen) && queen.row == row)
                putc_unlocked(',', out);
        }
        putc_unlocked(row + 1 < board->size ? ' ' : '\n', out);
    }
    funlockfile(out);
}

static void draw_waiting(sheet *self)
{
    if (self->count > self->waiting)
        fputc('\n', self->screen.out);
    self->kinds_drawn |= qs_draw_chequered(self->screen.out, self->size, self->cells, self->waiting,
                                           self->screen.colour);
    self->waiting = 0;
}

/* The rows as text too, so that the drawing can be read as a board file. */
static void draw_in_svg(sheet *self, const picture *board, uint64_t x, uint64_t y)
{
    fputs(QS_ROWS_IN_SVG "[\"", self->svg.body);
    write_rows(self->svg.body, board, "\",\"");
    fputs("\"]\n-->\n", self->svg.body);
    qs_svg_board(&self->svg, board, x, y);
}

/* `verdict` is the second line of a judged board's caption, and NULL for a solution. */
static void place_in_svg(sheet *self, const picture *board, uint64_t index, const char *verdict)
{
    const uint64_t side = qs_svg_board_side(self->size);
    const uint64_t words =
        SVG_CHARACTER_WIDTH * (uint64_t)(verdict ? BOARD_CAPTION : SOLUTION_CAPTION);
    const uint64_t pitch = (side > words ? side : words) + SVG_MARGIN;
    const uint64_t across = pitch < SVG_WIDTH ? SVG_WIDTH / pitch : 1;
    const uint64_t caption_height = (verdict ? 2 : 1) * SVG_LINE_HEIGHT + SVG_MARGIN / 4;
    const uint64_t x = SVG_MARGIN + index % across * pitch;
    const uint64_t y = SVG_MARGIN * 3 / 2 + SVG_LINE_HEIGHT +
                       index / across * (caption_height + side + SVG_MARGIN / 2);
    char name[32];
    snprintf(name, sizeof name, "%s %" PRIu64, verdict ? "Board" : "Solution", index + 1);
    qs_svg_caption(&self->svg, name, false, x, y);
    if (verdict)
        qs_svg_caption(&self->svg, verdict, false, x, y + SVG_LINE_HEIGHT);
    draw_in_svg(self, board, x, y + caption_height);
}

static bool add(sheet *self, const picture *board, const char *verdict)
{
    FILE *out = self->screen.out;
    const uint64_t index = self->count++;
    if (self->format == SHEET_SVG) {
        place_in_svg(self, board, index, verdict);
        return !ferror(self->svg.body);
    }
    if (self->format == SHEET_JSON) {
        fputs(index == 0 ? "[\n[\"" : ",\n[\"", out);
        write_rows(out, board, "\",\"");
        fputs("\"]", out);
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
    return add(self, &board, NULL);
}

bool qs_sheet_add_board(sheet *self, const qs_board *board, const qs_fault *fault)
{
    if (self->format == SHEET_LINE) {
        self->count++;
        write_columns(self->screen.out, board);
        return !ferror(self->screen.out);
    }
    picture shown = next_picture(self);
    qs_picture_board(&shown, board, self->problem, fault);
    if (!fault && self->format == SHEET_SVG) { /* it answers nothing, so the heading is enough */
        self->count++;
        draw_in_svg(self, &shown, SVG_MARGIN, self->svg.height - SVG_MARGIN / 2);
        return !ferror(self->svg.body);
    }
    return add(self, &shown, fault && fault->kind != QS_FAULT_NONE ? fault->reason : "a solution");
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
        qs_svg_add_caption(&self->svg, "No solutions", false);
    const bool kept = !ferror(self->svg.body);
    return qs_svg_close(&self->svg, whole ? out : NULL) && kept;
}
