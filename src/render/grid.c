#include "render/grid.h"

#include "board/board.h"
#include "board/names.h"
#include "render/text.h"

#include <string.h>

enum {
    USUAL_WIDTH = 100,
    MARGIN = 5
};

/* Every square leaves room for the brackets that mark it. */
static void write_panel(FILE *out, labelled_grid grid, size_t longest, uint32_t first, uint32_t end)
{
    const uint32_t size = grid.marked->size;
    for (uint32_t row = 0; row < size; row++) {
        fprintf(out, "%*u ", MARGIN - 1, qs_row_label(size, row));
        for (qs_square at = {row, first}; at.column < end; at.column++) {
            const char *text = grid.labels[qs_square_index(size, at)];
            const bool marked = qs_board_at(grid.marked, at) == QS_QUEEN;
            fprintf(out, "%*s", (int)(longest - strlen(text)) + 1, marked ? "[" : "");
            qs_write_text(out, text, FOR_TERMINAL);
            fputs(marked ? "]" : at.column + 1 < end ? " " : "", out);
        }
        fputc('\n', out);
    }
    fprintf(out, "%*s", MARGIN - 1, "");
    for (uint32_t column = first; column < end; column++)
        fprintf(out, "%*s", (int)longest + 2, column_label(size, column).text);
    fputc('\n', out);
}

void qs_write_grid(screen where, labelled_grid grid)
{
    const uint32_t size = grid.marked->size;
    const size_t longest = qs_longest_label(grid);
    const size_t width = where.width > MARGIN ? where.width : USUAL_WIDTH;
    const size_t fitting = (width - MARGIN) / (longest + 2);
    const uint32_t panels = fitting > 0 ? (uint32_t)((size + fitting - 1) / fitting) : size;
    for (uint32_t panel = 0; panel < panels; panel++) {
        if (panel > 0)
            fputc('\n', where.out);
        write_panel(where.out, grid, longest, panel * size / panels, (panel + 1) * size / panels);
    }
}
