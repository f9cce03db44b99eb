#include "render/svg.h"

#include "board/names.h"
#include "render/text.h"

#include <inttypes.h>
#include <string.h>

enum {
    SQUARE = 24,
    WIDEST_BOARD = 960,
    SMALLEST_SQUARE = 4,
    GUTTER = 18, /* for the coordinates, left of a board and below it */
    DIGIT_WIDTH = 7,
    CAPTION_COLUMNS = 80,
    LEGEND_SQUARE = 16
};

/* Shapes fill the unit square. */
static const char definitions[] =
    "<defs>\n"
    "<pattern id=\"squares\" width=\"2\" height=\"2\" patternUnits=\"userSpaceOnUse\">"
    "<path d=\"M0 0h2v2H0z\" fill=\"#f2e3c6\"/><path d=\"M1 0h1v1H0v1h1z\" "
    "fill=\"#c9a77c\"/></pattern>\n"
    "<g id=\"queen\"><path d=\"M.26 .7L.14 .3L.37 .52L.5 .2L.63 .52L.86 .3L.74 .7zM.25 "
    ".75h.5v.1h-.5z\"/>"
    "<circle cx=\".14\" cy=\".28\" r=\".06\"/><circle cx=\".5\" cy=\".18\" r=\".06\"/><circle "
    "cx=\".86\" cy=\".28\" r=\".06\"/></g>\n"
    "<g id=\"given\"><path d=\"M.04 .04h.92v.92h-.92z\" fill=\"none\" stroke=\"#1d4ea3\" "
    "stroke-width=\".06\"/><use xlink:href=\"#queen\" fill=\"#1d4ea3\"/></g>\n"
    "<g id=\"culprit\"><circle cx=\".5\" cy=\".5\" r=\".5\" fill=\"#c0231b\"/><use "
    "xlink:href=\"#queen\" fill=\"#fff\" transform=\"matrix(.8 0 0 .8 .1 .08)\"/></g>\n"
    "<path id=\"blocked\" d=\"M.3 .3l.4 .4m0 -.4l-.4 .4\" stroke=\"#5b4a36\" "
    "stroke-width=\".08\"/>\n"
    "<path id=\"fault\" d=\"M0 0h1v1H0z\" fill=\"#c0231b\" opacity=\".25\"/>\n"
    "<circle id=\"open\" cx=\".5\" cy=\".5\" r=\".2\" fill=\"#fff\" stroke=\"#1e6b34\" "
    "stroke-width=\".09\"/>\n"
    "<path id=\"attacked\" d=\"M.3 .5h.4\" stroke=\"#c0231b\" stroke-width=\".11\"/>\n"
    "</defs>\n";

static const char *const shapes[CELL_KINDS] = {
    [CELL_BLOCKED] = "blocked",   [CELL_AT_FAULT] = "fault",         [CELL_QUEEN] = "queen",
    [CELL_GIVEN_QUEEN] = "given", [CELL_QUEEN_AT_FAULT] = "culprit", [CELL_OPEN] = "open",
    [CELL_ATTACKED] = "attacked", [CELL_FORCED_QUEEN] = "queen",
};

bool qs_svg_open(svg *self)
{
    *self = (svg){.body = tmpfile(), .width = SVG_MARGIN, .height = SVG_MARGIN};
    return self->body != NULL;
}

static void reach(svg *self, uint64_t right, uint64_t bottom)
{
    if (self->width < right + SVG_MARGIN)
        self->width = right + SVG_MARGIN;
    if (self->height < bottom + SVG_MARGIN)
        self->height = bottom + SVG_MARGIN;
}

static uint32_t square_side(uint32_t size)
{
    const uint32_t fitting = WIDEST_BOARD / size;
    return fitting > SQUARE ? SQUARE : fitting < SMALLEST_SQUARE ? SMALLEST_SQUARE : fitting;
}

static uint32_t gutter_of(uint32_t size)
{
    return GUTTER + DIGIT_WIDTH * (uint32_t)((size >= 100) + (size >= 1000));
}

uint32_t qs_svg_board_side(uint32_t size)
{
    return gutter_of(size) + size * square_side(size);
}

/* Where not every number has room, every fifth or tenth is shown. */
static void draw_coordinates(svg *self, uint32_t size, uint32_t square, uint64_t x, uint64_t y)
{
    const uint32_t every = square >= GUTTER ? 1 : 5 * square >= 2 * GUTTER ? 5 : 10;
    fprintf(self->body,
            "<g transform=\"translate(%" PRIu64 " %" PRIu64
            ")\" font-size=\"11\" fill=\"#5b4a36\" text-anchor=\"middle\">",
            x, y);
    for (uint32_t i = every - 1; i < size; i += every) {
        const uint32_t middle = i * square + square / 2;
        fprintf(self->body, "<text x=\"-4\" y=\"%u\" text-anchor=\"end\">%u</text>", middle + 4,
                qs_row_label(size, i));
        fprintf(self->body, "<text x=\"%u\" y=\"%u\">%s</text>", middle, size * square + 13,
                column_label(size, i).text);
    }
    fputs("</g>\n", self->body);
}

/* Opens a group in which each square is a unit, and draws the empty board. */
static void begin_board(svg *self, uint32_t size, uint32_t square, uint64_t x, uint64_t y)
{
    x += gutter_of(size);
    draw_coordinates(self, size, square, x, y);
    fprintf(self->body, "<g transform=\"translate(%" PRIu64 " %" PRIu64 ") scale(%u)\">", x, y,
            square);
    fprintf(self->body,
            "<rect width=\"%u\" height=\"%u\" fill=\"url(#squares)\" stroke=\"#5b4a36\" "
            "stroke-width=\".05\"/>",
            size, size);
    reach(self, x + (uint64_t)size * square, y + (uint64_t)size * square + GUTTER);
}

static void draw_cells(svg *self, const picture *board)
{
    for (uint32_t row = 0; row < board->size; row++)
        for (uint32_t column = 0; column < board->size; column++) {
            const cell shown = cell_at(board, row, column);
            self->kinds |= 1U << shown;
            if (shapes[shown])
                fprintf(self->body, "<use xlink:href=\"#%s\" x=\"%u\" y=\"%u\"/>", shapes[shown],
                        column, row);
        }
}

static void outline(svg *self, uint32_t size, qs_board_line line)
{
    fprintf(
        self->body,
        "<rect %s=\"%u.08\" %s=\".84\" %s=\"%u\" rx=\".3\" fill=\"#2f9e52\" fill-opacity=\".16\" "
        "stroke=\"#1e6b34\" stroke-width=\".04\"/>",
        line.is_column ? "x" : "y", line.index, line.is_column ? "width" : "height",
        line.is_column ? "height" : "width", size);
}

void qs_svg_board(svg *self, const picture *board, uint64_t x, uint64_t y)
{
    const qs_fault *fault = &board->fault;
    begin_board(self, board->size, square_side(board->size), x, y);
    for (size_t i = 0; i < board->line_count; i++)
        outline(self, board->size, board->lines[i]);
    if (fault->kind == QS_FAULT_ATTACK)
        fprintf(self->body,
                "<line x1=\"%u.5\" y1=\"%u.5\" x2=\"%u.5\" y2=\"%u.5\" stroke=\"#c0231b\" "
                "stroke-width=\".14\"/>",
                fault->first.column, fault->first.row, fault->second.column, fault->second.row);
    draw_cells(self, board);
    fputs("</g>\n", self->body);
}

void qs_svg_grid(svg *self, labelled_grid grid, uint64_t x, uint64_t y)
{
    const uint32_t size = qs_board_size(grid.marked);
    const uint32_t square = SQUARE / 2 + DIGIT_WIDTH * (1 + (uint32_t)qs_longest_label(grid));
    begin_board(self, size, square, x, y);
    fprintf(self->body, "<g transform=\"scale(%ue-6)\" font-size=\"12\" text-anchor=\"middle\">",
            1000000 / square);
    const char *const *text = grid.labels;
    for (qs_square at = {0, 0}; at.row < size; at.row++)
        for (at.column = 0; at.column < size; at.column++) {
            if (qs_board_at(grid.marked, at) == QS_QUEEN)
                fprintf(self->body,
                        "<rect x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" rx=\"5\" fill=\"#fff\" "
                        "stroke=\"#1d4ea3\" stroke-width=\"2\"/>",
                        at.column * square + 2, at.row * square + 2, square - 4, square - 4);
            fprintf(self->body, "<text x=\"%u\" y=\"%u\">", at.column * square + square / 2,
                    at.row * square + square / 2 + 4);
            qs_write_text(self->body, *text++, FOR_XML);
            fputs("</text>", self->body);
        }
    fputs("</g></g>\n", self->body);
}

void qs_svg_caption(svg *self, const char *text, bool bold, uint64_t x, uint64_t y)
{
    do {
        fprintf(self->body, "<text x=\"%" PRIu64 "\" y=\"%" PRIu64 "\"%s>", x, y + 14,
                bold ? " font-weight=\"bold\"" : "");
        const size_t columns =
            qs_write_fitting(self->body, &text, bold ? SIZE_MAX : CAPTION_COLUMNS, FOR_XML);
        fputs("</text>\n", self->body);
        y += SVG_LINE_HEIGHT;
        reach(self, x + SVG_CHARACTER_WIDTH * columns, y);
    } while (*text);
}

/* A line for each kind of cell that needs one, below the rest. It only measures, without `out`. */
static void draw_legend(svg *self, uint64_t y, FILE *out)
{
    for (int kind = CELL_KINDS - 1; kind >= 0; kind--) {
        const char *meaning = qs_cell_meaning((cell)kind);
        if (!(self->kinds >> kind & 1) || !meaning)
            continue;
        const int x = SVG_MARGIN + LEGEND_SQUARE + SVG_CHARACTER_WIDTH;
        if (out)
            fprintf(out,
                    "<g transform=\"translate(%d %" PRIu64 ") scale(%d)\"><rect width=\"1\" "
                    "height=\"1\" fill=\"#f2e3c6\"/><use xlink:href=\"#%s\"/></g>"
                    "<text x=\"%d\" y=\"%" PRIu64 "\" font-size=\"12\">%s</text>\n",
                    SVG_MARGIN, y, LEGEND_SQUARE, shapes[kind], x, y + 12, meaning);
        y += SVG_LINE_HEIGHT;
        reach(self, (uint64_t)x + SVG_CHARACTER_WIDTH * strlen(meaning), y);
    }
}

static bool write_sheet(svg *self, FILE *out)
{
    if (ferror(self->body) || fseek(self->body, 0, SEEK_SET) != 0)
        return false;
    const uint64_t legend_top = self->height - SVG_MARGIN / 2;
    draw_legend(self, legend_top, NULL);
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%" PRIu64 "\" height=\"%" PRIu64 "\" viewBox=\"0 0 %" PRIu64 " %" PRIu64
        "\" font-family=\"monospace\" font-size=\"14\" fill=\"#1c1c1c\">\n"
        "%s<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
        self->width, self->height, self->width, self->height, definitions);
    draw_legend(self, legend_top, out);
    char chunk[BUFSIZ];
    for (size_t bytes; (bytes = fread(chunk, 1, sizeof chunk, self->body)) > 0;)
        fwrite(chunk, 1, bytes, out);
    fputs("</svg>\n", out);
    return !ferror(self->body);
}

bool qs_svg_close(svg *self, FILE *out)
{
    const bool whole = !out || write_sheet(self, out);
    fclose(self->body);
    return whole;
}

void qs_svg_note(svg *drawing, const char *text)
{
    qs_svg_caption(drawing, text, false, SVG_MARGIN, drawing->height - SVG_MARGIN);
}
