#include "render/svg.h"

#include "render/text.h"

#include <inttypes.h>
#include <string.h>

enum {
    SQUARE = 24,
    WIDEST_BOARD = 960,
    SMALLEST_SQUARE = 4,
    CHARACTER_WIDTH = 9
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
    "</defs>\n";

static const char *const shapes[CELL_KINDS] = {
    [CELL_BLOCKED] = "blocked",   [CELL_AT_FAULT] = "fault",         [CELL_QUEEN] = "queen",
    [CELL_GIVEN_QUEEN] = "given", [CELL_QUEEN_AT_FAULT] = "culprit",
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

uint32_t qs_svg_board_side(uint32_t size)
{
    const uint32_t fitting = WIDEST_BOARD / size;
    return size * (fitting > SQUARE            ? SQUARE
                   : fitting < SMALLEST_SQUARE ? SMALLEST_SQUARE
                                               : fitting);
}

void qs_svg_board(svg *self, const picture *board, uint64_t x, uint64_t y)
{
    const uint32_t size = board->size;
    const uint32_t side = qs_svg_board_side(size);
    const qs_fault *fault = &board->fault;
    fprintf(self->body, "<g transform=\"translate(%" PRIu64 " %" PRIu64 ") scale(%u)\">", x, y,
            side / size);
    fprintf(self->body,
            "<rect width=\"%u\" height=\"%u\" fill=\"url(#squares)\" stroke=\"#5b4a36\" "
            "stroke-width=\".05\"/>",
            size, size);
    if (fault->kind == QS_FAULT_ATTACK)
        fprintf(self->body,
                "<line x1=\"%u.5\" y1=\"%u.5\" x2=\"%u.5\" y2=\"%u.5\" stroke=\"#c0231b\" "
                "stroke-width=\".14\"/>",
                fault->first.column, fault->first.row, fault->second.column, fault->second.row);
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++)
            if (shapes[cell_at(board, row, column)])
                fprintf(self->body, "<use xlink:href=\"#%s\" x=\"%u\" y=\"%u\"/>",
                        shapes[cell_at(board, row, column)], column, row);
    fputs("</g>\n", self->body);
    reach(self, x + side, y + side);
}

void qs_svg_caption(svg *self, const char *text, bool bold, uint64_t x, uint64_t y)
{
    fprintf(self->body, "<text x=\"%" PRIu64 "\" y=\"%" PRIu64 "\"%s>", x, y + 14,
            bold ? " font-weight=\"bold\"" : "");
    qs_write_text(self->body, text, FOR_XML);
    fputs("</text>\n", self->body);
    reach(self, x + CHARACTER_WIDTH * strlen(text), y + SVG_LINE_HEIGHT);
}

static bool write_sheet(const svg *self, FILE *out)
{
    if (ferror(self->body) || fseek(self->body, 0, SEEK_SET) != 0)
        return false;
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%" PRIu64 "\" height=\"%" PRIu64 "\" viewBox=\"0 0 %" PRIu64 " %" PRIu64
        "\" font-family=\"monospace\" font-size=\"14\" fill=\"#1c1c1c\">\n"
        "%s<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
        self->width, self->height, self->width, self->height, definitions);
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
