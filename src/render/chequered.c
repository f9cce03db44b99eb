#include "render/chequered.h"

#include "board/names.h"

enum {
    MARGIN = 5
};

/* Colours of the 256-colour palette. */
enum {
    LIGHT = 223,
    DARK = 180,
    ALARM = 217,
    BLACK = 16,
    FAINT = 137,
    GREY = 240,
    BLUE = 20,
    GREEN = 22,
    RED = 124
};

static const struct {
    const char *symbol;
    int ink;
} styles[CELL_KINDS] = {
    [CELL_EMPTY] = {NULL, FAINT},        [CELL_BLOCKED] = {" x", GREY},
    [CELL_AT_FAULT] = {" *", RED},       [CELL_OPEN] = {" o", GREEN},
    [CELL_ATTACKED] = {" -", RED},       [CELL_FORCED_QUEEN] = {"=Q", BLACK},
    [CELL_QUEEN] = {" Q", BLACK},        [CELL_GIVEN_QUEEN] = {"+Q", BLUE},
    [CELL_QUEEN_AT_FAULT] = {"!Q", RED},
};

uint32_t qs_chequered_width(uint32_t size)
{
    return MARGIN + 2 * size + 1;
}

static void draw_cell(FILE *out, cell shown, bool dark, bool colour)
{
    const bool alarm = shown == CELL_AT_FAULT || shown == CELL_QUEEN_AT_FAULT;
    if (colour)
        fprintf(out, "\033[1;38;5;%d;48;5;%dm", styles[shown].ink,
                alarm  ? ALARM
                : dark ? DARK
                       : LIGHT);
    /* Dots even in colour, so that a board copied from the screen reads back. */
    fputs(shown != CELL_EMPTY ? styles[shown].symbol : dark ? " :" : " .", out);
}

/* Past the alphabet, squares go by r5c2 names, and every fifth column is numbered. */
static void draw_column_names(FILE *out, uint32_t size)
{
    fprintf(out, "%*s", MARGIN, "");
    for (uint32_t column = 0; size <= LETTERED_COLUMNS && column < size; column++)
        fprintf(out, " %c", (char)('a' + column));
    for (uint32_t column = 5; size > LETTERED_COLUMNS && column <= size; column += 5)
        fprintf(out, "%10u", column);
}

uint32_t qs_draw_chequered(FILE *out, uint32_t size, const uint8_t *cells, uint32_t count,
                           bool colour)
{
    uint32_t kinds = 0;
    for (uint32_t row = 0; row < size; row++) {
        for (uint32_t board = 0; board < count; board++) {
            fprintf(out, "%*u ", MARGIN - 1 + (board > 0), qs_row_label(size, row));
            const uint8_t *line = cells + ((size_t)board * size + row) * size;
            for (uint32_t column = 0; column < size; column++) {
                draw_cell(out, (cell)line[column], (size - row + column) % 2 == 1, colour);
                kinds |= 1U << line[column];
            }
            if (colour)
                fputs("\033[0m", out);
        }
        fputc('\n', out);
    }
    for (uint32_t board = 0; board < count; board++) {
        draw_column_names(out, size);
        if (board + 1 < count)
            fprintf(out, "%*s", size <= LETTERED_COLUMNS ? 1 : 1 + 2 * (int)(size % 5), "");
    }
    fputc('\n', out);
    return kinds;
}

void qs_draw_legend(FILE *out, uint32_t kinds)
{
    int gap = MARGIN + 1;
    for (int kind = CELL_KINDS - 1; kind >= 0; kind--) {
        if (!(kinds >> kind & 1) || !qs_cell_meaning((cell)kind))
            continue;
        const char *symbol = styles[kind].symbol;
        fprintf(out, "%*s%s %s", gap, "", symbol + (symbol[0] == ' '), qs_cell_meaning((cell)kind));
        gap = 3;
    }
    if (gap != MARGIN + 1)
        fputc('\n', out);
}
