#include "board/grid.h"

#include <queensat/limits.h>

#include <string.h>

static bool is_comment(qs_word first)
{
    return strchr("#%$", first.text[0]) || strncmp(first.text, "//", 2) == 0 ||
           qs_word_is(first, "c");
}

static void end_row(qs_grid *grid, size_t width)
{
    qs_reader *reader = grid->reader;
    if (width > QS_MAX_SIZE)
        qs_reader_exceed(reader, "columns", QS_MAX_SIZE);
    else if (grid->rows == 0)
        grid->size = (uint32_t)width;
    else if (grid->rows == grid->size)
        qs_reader_fail(reader, reader->line,
                       "a grid %u wide has %u rows, and this is one more; keep one square grid in "
                       "a file, and start any title with #",
                       grid->size, grid->size);
    else if (width != grid->size)
        qs_reader_fail(reader, reader->line,
                       "this row has %zu squares but the first has %u; make them equal", width,
                       grid->size);
    grid->rows++;
}

void qs_grid_read_line(qs_grid *grid, const char *line)
{
    qs_word word;
    if (!qs_next_word(&line, QS_CELL_SEPARATORS, &word) || is_comment(word))
        return;
    const size_t start = grid->cells.count;
    bool readable = true;
    do
        readable = grid->read_cells(grid, word);
    while (readable && grid->cells.count - start <= QS_MAX_SIZE &&
           qs_next_word(&line, QS_CELL_SEPARATORS, &word));

    if (grid->pool.failed) {
        grid->reader->status = QS_OUT_OF_MEMORY;
    } else if (readable) {
        end_row(grid, grid->cells.count - start);
    } else if (grid->rows > 0) {
        qs_reader_fail(grid->reader, grid->reader->line,
                       "cannot read \"%.*s\"; %s, and a comment starts with #", QS_QUOTE(word),
                       grid->cell_help);
    } else {
        grid->row_like_title = grid->reader->line;
        grid->cells.count = start;
    }
}

void qs_grid_finish(qs_grid *grid)
{
    qs_reader *reader = grid->reader;
    if (grid->rows == 0)
        qs_reader_fail(reader, grid->row_like_title, "there is no grid here; %s", grid->cell_help);
    else if (grid->rows < grid->size && grid->row_like_title > 0)
        qs_reader_fail(reader, grid->row_like_title,
                       "this line is no row, which leaves %u rows for a grid %u wide; %s",
                       grid->rows, grid->size, grid->cell_help);
    else if (grid->rows < grid->size)
        qs_reader_fail(reader, reader->line,
                       "the grid is %u wide but ends after %u rows; it must be square", grid->size,
                       grid->rows);
}
