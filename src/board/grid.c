/* No line shows by itself how a grid is meant. ",Q,," is four squares of a spreadsheet, but the
 * empty cells around ",.,Q,," are only a margin; "4,,," is a numbered row, or a title. So the lines
 * are gathered first, and the whole file settles one layout for them. */
#include "board/grid.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

typedef struct layout {
    bool numbered; /* each row starts with its number */
    bool sheet;    /* empty cells are squares */
    size_t top;    /* the lines before this one are titles */
} layout;

typedef struct shape {
    size_t rows;
    size_t width; /* of the first row */
    bool ragged;
    size_t dots;
    const qs_grid_line *last;
} shape;

static bool is_empty_row(const qs_grid_line *line)
{
    return line->kind == QS_LINE_ROW && line->filled == 0 && !line->numbered;
}

static bool is_written_row(const qs_grid_line *line)
{
    return line->kind == QS_LINE_ROW && !is_empty_row(line);
}

static bool is_row(const qs_grid_line *line, layout as)
{
    return is_written_row(line) || (is_empty_row(line) && as.sheet && !as.numbered);
}

static size_t width_of(const qs_grid_line *line, layout as)
{
    return line->filled + (as.sheet ? line->empty : 0);
}

static shape shape_of(const qs_grid *grid, layout as)
{
    shape found = {0};
    for (size_t i = as.top; i < grid->lines.count; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        if (!is_row(line, as))
            continue;
        if (found.rows++ == 0)
            found.width = width_of(line, as);
        found.ragged |= width_of(line, as) != found.width;
        found.dots += line->dots;
        found.last = line;
    }
    return found;
}

static bool is_square(shape found)
{
    return found.rows > 0 && found.rows == found.width && !found.ragged;
}

/* A title may start with a number, so the last row tells whether rows are numbered. */
static bool is_numbered(const qs_grid *grid)
{
    for (size_t i = grid->lines.count; i-- > 0;)
        if (is_written_row(&grid->lines.items[i]))
            return grid->lines.items[i].numbered;
    return false;
}

/* The place after the last title. Empty rows below it may be the grid's. */
static size_t find_top(const qs_grid *grid, bool numbered)
{
    size_t top = 0;
    size_t above_first_row = SIZE_MAX;
    for (size_t i = 0; i < grid->lines.count; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        if (is_written_row(line) && (numbered || !line->numbered))
            return top;
        if (!is_empty_row(line))
            top = i + 1;
        else if (above_first_row == SIZE_MAX)
            above_first_row = top;
    }
    return above_first_row < top ? above_first_row : top;
}

/* Whether the writer spelled out the free squares. One dot may only mark a spreadsheet's corner. */
static bool is_spelled_out(const qs_grid *grid, size_t top, bool *touching)
{
    size_t filled = 0;
    size_t empty = 0;
    size_t dots = 0;
    for (size_t i = top; i < grid->lines.count; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        if (line->kind != QS_LINE_ROW)
            continue;
        filled += line->filled;
        empty += line->empty;
        dots += line->dots;
        *touching |= line->touching;
    }
    return *touching || empty == 0 || dots > 1 || (dots == 1 && empty <= filled);
}

/* Whether empty cells or rows lie between filled ones, where no margin can. Tabs also serve to line
 * up typed text, so theirs count only if they fit the sheet. */
static bool has_holes(const qs_grid *grid, layout sheet, bool touching)
{
    const shape cells = shape_of(grid, sheet);
    bool below_written_row = false;
    bool below_hole = false;
    for (size_t i = sheet.top; i < grid->lines.count; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        if (is_written_row(line)) {
            if ((below_hole && !touching) ||
                (line->has_hole && (!line->tabbed || (!touching && is_square(cells)))))
                return true;
            below_written_row = true;
        } else if (below_written_row && is_row(line, sheet)) {
            below_hole |= !line->tabbed || line->empty == cells.width;
        }
    }
    return false;
}

static layout choose_layout(const qs_grid *grid)
{
    const bool numbered = is_numbered(grid);
    const layout typed = {numbered, false, find_top(grid, numbered)};
    layout sheet = {numbered, true, typed.top};

    /* A Markdown table must have a heading, so one that is empty need not be a row. */
    const shape cells = shape_of(grid, sheet);
    if (grid->heading == sheet.top + 1 && is_empty_row(&grid->lines.items[sheet.top]) &&
        cells.rows == cells.width + 1)
        sheet.top++;

    bool touching = false;
    if (!is_spelled_out(grid, typed.top, &touching) || has_holes(grid, sheet, touching))
        return sheet;
    const bool only_sheet_fits =
        !touching && !is_square(shape_of(grid, typed)) && is_square(shape_of(grid, sheet));
    return only_sheet_fits ? sheet : typed;
}

static void refuse_text(const qs_grid *grid, const qs_grid_line *line)
{
    qs_reader_fail(grid->reader, line->number,
                   "cannot read \"%s\"; %s, and a comment starts with #", line->bad_word,
                   grid->style.help);
}

static void refuse_spaces(const qs_grid *grid, uint64_t line)
{
    qs_reader_fail(grid->reader, line, "a space is no square; %s", grid->style.help);
}

static void refuse_numbering(const qs_grid *grid, const qs_grid_line *line)
{
    qs_reader_fail(grid->reader, line->number,
                   "this row %s a number, unlike the last; number every row or none",
                   line->numbered ? "starts with" : "lacks");
}

/* Blames the line that comes nearest to a row. */
static void refuse_no_grid(const qs_grid *grid)
{
    const qs_grid_line *line = NULL;
    for (size_t i = 0; i < grid->lines.count; i++)
        if (!line || grid->lines.items[i].filled > line->filled)
            line = &grid->lines.items[i];
    if (line && line->unreadable > 0)
        qs_reader_fail(grid->reader, line->number,
                       "there is no grid here: cannot read \"%s\"; keep one grid in a file, in "
                       "which %s",
                       line->bad_word, grid->style.help);
    else
        qs_reader_fail(grid->reader, 0, "there is no grid here; %s", grid->style.help);
}

static bool spans_sheet(const qs_grid_line *line, layout as, size_t size)
{
    return as.sheet && line->entries + line->empty == size;
}

/* A line as wide as the grid, and mostly of cells, is no title. Nor is one that spans a sheet,
 * unless it is a caption or names every column. */
static bool is_damaged_row(const qs_grid_line *line, layout as, size_t size)
{
    const bool labels_columns =
        line->kind == QS_LINE_LABELS && line->labels.step == 1 && line->labels.count == size;
    if (line->unreadable == 0 || labels_columns)
        return false;
    const size_t cells = width_of(line, as);
    return (cells > line->unreadable && cells + line->unreadable == size) ||
           (spans_sheet(line, as, size) && !line->is_caption && line->bad_words < size);
}

static void check_titles(const qs_grid *grid, layout as, size_t size)
{
    for (size_t i = 0; i < as.top; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        if (line->kind == QS_LINE_ROW && line->filled >= size)
            refuse_numbering(grid, line);
        else if (is_damaged_row(line, as, size))
            qs_reader_fail(grid->reader, line->number,
                           "\"%s\" makes this line no row, though it looks like one; %s, and a "
                           "title may start with #",
                           line->bad_word, grid->style.help);
    }
}

static void check_column_labels(const qs_grid *grid, const qs_grid_line *line, size_t size)
{
    const qs_column_labels labels = line->labels;
    if (labels.step == 0 || labels.count != size / labels.step)
        qs_reader_fail(grid->reader, line->number,
                       "these are not the labels of %zu columns in order; count them from a or "
                       "from 1, or start the line with #",
                       size);
}

/* Rows count up from 0 or 1, or down to it. */
static void check_row_label(const qs_grid *grid, const qs_grid_line *line, uint64_t first,
                            size_t row, size_t size)
{
    const bool counts_down = first > 1 || (first == 1 && row == 1 && line->label == 0);
    if (counts_down ? line->label != first - row || first > size || first + 1 < size
                    : line->label != first + row)
        qs_reader_fail(grid->reader, line->number,
                       "row number %" PRIu64 " is out of order; is a row missing? Number the rows "
                       "from %zu down to 1, or from 1 up to %zu",
                       line->label, size, size);
}

static const char *sheet_help(const qs_grid *grid, const qs_grid_line *row)
{
#define SHEET_HELP(first)                                                                          \
    "a spreadsheet saves only up to its last filled row and column, so " first                     \
    "put a . in the board's bottom right cell, and keep nothing else around the board"
    return row->framed ? "a table must be square, so write out its empty rows and cells"
           : grid->size > 0 || row->numbered ? SHEET_HELP("")
                                             : SHEET_HELP("give the size, or ");
}

static void check_row(const qs_grid *grid, const qs_grid_line *line, layout as, size_t row,
                      size_t width, size_t size)
{
    if (line->numbered != as.numbered)
        refuse_numbering(grid, line);
    else if (row == size)
        qs_reader_fail(grid->reader, line->number,
                       "a grid %zu wide has %zu rows, and this is one more; %s", size, size,
                       as.sheet ? sheet_help(grid, line)
                                : "keep one square grid in a file, and start any title with #");
    else if (width_of(line, as) != width)
        qs_reader_fail(grid->reader, line->number,
                       "this row has %zu squares%s but the first has %zu; make them equal",
                       width_of(line, as), as.sheet ? ", counting empty cells," : "", width);
}

/* Checks the lines from the top on. */
static void check_body(const qs_grid *grid, layout as, shape found, size_t size)
{
    uint64_t first_label = 0;
    size_t rows = 0;
    for (size_t i = as.top; i < grid->lines.count; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        if (is_row(line, as)) {
            first_label = rows == 0 ? line->label : first_label;
            check_row(grid, line, as, rows, found.width, size);
            if (as.numbered)
                check_row_label(grid, line, first_label, rows, found.width);
            rows++;
        } else if (line->kind == QS_LINE_TEXT || (line->unreadable > 0 && rows < found.rows)) {
            refuse_text(grid, line);
        } else if (line->kind == QS_LINE_LABELS) {
            check_column_labels(grid, line, size);
        }
    }
}

static void refuse_short(const qs_grid *grid, layout as, shape found)
{
    const qs_grid_line *title = as.top > 0 ? &grid->lines.items[as.top - 1] : NULL;
    if (title && title->kind == QS_LINE_TEXT &&
        (as.sheet ? spans_sheet(title, as, found.width) : title->filled > 0))
        qs_reader_fail(
            grid->reader, title->number,
            "\"%s\" makes this line no row, which leaves %zu rows for a grid %zu wide; %s%s%s",
            title->bad_word, found.rows, found.width, grid->style.help,
            as.sheet ? ". If it is a title: " : "", as.sheet ? sheet_help(grid, found.last) : "");
    else
        qs_reader_fail(grid->reader, found.last->number,
                       "the grid is %zu wide but ends after %zu row%s; %s", found.width, found.rows,
                       found.rows == 1 ? "" : "s",
                       as.sheet ? sheet_help(grid, found.last) : "it must be square");
}

static int32_t last_cell(const qs_grid *grid, const qs_grid_line *line)
{
    return grid->cells.items[line->first_cell + line->filled + line->empty - 1];
}

/* A spreadsheet leaves out the empty rows and columns at its end. It writes no frame, and no empty
 * last row unless it is told to; a dot in the corner is there to show the end. */
static bool may_be_short(const qs_grid *grid, layout as, shape found)
{
    const qs_grid_line *last = found.last;
    const bool shows_end = last->filled == 0 || last_cell(grid, last) == 0;
    return grid->style.is_picture && (as.sheet || found.dots == 0) && !as.numbered &&
           !last->framed && !last->touching && !(is_square(found) && shows_end);
}

/* Where rows are to be added, a lost row no longer shows in the shape. So nothing that might be a
 * row may be skipped: a word for each cell, a lone #, or a blank line where rows are one cell long.
 */
static void check_short_sheet(const qs_grid *grid, layout as, shape found)
{
    for (size_t i = 0; i < as.top; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        const bool labels = line->kind == QS_LINE_LABELS && line->labels.evident;
        if (!labels && line->words > 0 && line->words == line->entries &&
            line->entries + line->empty == found.width && qs_size_in_title(line->bad_word) == 0)
            qs_reader_fail(grid->reader, line->number,
                           "\"%s\" may be a title or a square; %s, and a title may start with #",
                           line->bad_word, grid->style.help);
    }
    for (size_t i = as.top; i < grid->lines.count; i++)
        if (grid->lines.items[i].gaping)
            refuse_spaces(grid, grid->lines.items[i].number);
    if (grid->lone_mark > 0)
        qs_reader_fail(grid->reader, grid->lone_mark, "this line may be a comment or a row; %s",
                       grid->style.help);
    if (found.width == 1 && found.last->number > grid->lines.count)
        qs_reader_fail(grid->reader, found.last->number,
                       "the blank lines above may be empty rows; put a . in the board's bottom "
                       "right cell");
}

/* The size that a title or the user gives to a sheet which was saved short, or else 0. Only the
 * user can enlarge one that looks whole, and a title that merely mentions a size says nothing of
 * it. */
static size_t size_of_short_sheet(const qs_grid *grid, layout as, shape found)
{
    const size_t least = found.rows > found.width ? found.rows : found.width;
    const bool may_grow = may_be_short(grid, as, found);
    const bool looks_whole =
        is_square(found) && (!may_grow || last_cell(grid, found.last) != QS_EMPTY_CELL);
    if (looks_whole && grid->size == least)
        return 0;
    const uint64_t title = looks_whole ? grid->bare_size : grid->title_size;
    const uint64_t titled = (as.sheet || may_grow) && title >= least ? title : 0;
    const uint64_t stated = titled > 0 ? titled : grid->size;
    if (stated > QS_MAX_SIZE || found.width > QS_MAX_SIZE) {
        qs_reader_exceed(grid->reader, "columns", QS_MAX_SIZE);
    } else if (may_grow && stated >= least + is_square(found) && (!looks_whole || grid->size > 0)) {
        check_short_sheet(grid, as, found);
        return (size_t)stated;
    } else if (titled > least && is_square(found)) {
        qs_reader_fail(grid->reader, found.last->number,
                       "the board ends here with size %zu, but its title says %" PRIu64
                       "; mend one%s",
                       least, titled, grid->size == 0 ? ", or give the size" : "");
    }
    return 0;
}

/* Leaves only the squares in the cells. */
static void keep_squares(qs_grid *grid, layout as)
{
    const size_t area = (size_t)grid->size * grid->size;
    int32_t *squares = qs_pool_alloc(&grid->pool, area, sizeof *squares);
    for (size_t i = as.top, row = 0; squares && i < grid->lines.count; i++) {
        const qs_grid_line *line = &grid->lines.items[i];
        if (!is_row(line, as))
            continue;
        assert(row < grid->size && width_of(line, as) <= grid->size);
        int32_t *square = squares + row++ * grid->size;
        for (size_t j = 0; j < line->filled + line->empty; j++) {
            const int32_t cell = grid->cells.items[line->first_cell + j];
            if (cell != QS_EMPTY_CELL || as.sheet)
                *square++ = cell == QS_EMPTY_CELL ? 0 : cell;
        }
    }
    qs_pool_free(&grid->pool, grid->cells.items);
    grid->cells = (qs_cells){squares, squares ? area : 0, squares ? area : 0};
    if (!squares)
        grid->reader->status = QS_OUT_OF_MEMORY;
}

void qs_grid_finish(qs_grid *grid)
{
    qs_reader *reader = grid->reader;
    if (reader->status != QS_OK)
        return;
    const layout as = choose_layout(grid);
    const shape found = shape_of(grid, as);
    grid->titles = as.top + (as.numbered && as.sheet && found.rows == 1); /* "1," may be a queen */
    if (found.rows == 0) {
        refuse_no_grid(grid);
        return;
    }
    const size_t grown = size_of_short_sheet(grid, as, found);
    /* What is left when spaces are lost may be a smaller board, with no free square. */
    if (grid->style.is_picture && grid->gaping && found.dots == 0 && !as.sheet && !as.numbered)
        refuse_spaces(grid, grid->gaping);
    const size_t size = grown > 0 ? grown : found.width;
    check_titles(grid, as, found.width);
    const qs_grid_line *above = as.top > 0 ? &grid->lines.items[as.top - 1] : NULL;
    if (above && above->kind == QS_LINE_LABELS && above->labels.count > 1 &&
        (as.numbered || above->labels.evident))
        check_column_labels(grid, above, size);
    check_body(grid, as, found, size);
    if (grown == 0 && found.rows < found.width)
        refuse_short(grid, as, found);
    if (reader->status != QS_OK)
        return;
    grid->size = (uint32_t)size;
    grid->is_loose = grown > 0 || size == 1;
    keep_squares(grid, as);
}

static void read_row(qs_grid *grid, const char *text, uint64_t number)
{
    qs_reader *reader = grid->reader;
    qs_grid_line line = qs_scan_grid_line(text, &grid->style, &grid->pool, &grid->cells);
    line.number = number;
    const uint64_t titled = line.kind == QS_LINE_TEXT || line.numbered ? qs_size_in_title(text) : 0;
    if (titled > 0 && qs_is_only_size(text))
        grid->bare_size = titled;
    grid->title_size = titled > grid->title_size ? titled : grid->title_size;
    grid->unread += line.kind == QS_LINE_TEXT || line.kind == QS_LINE_LABELS;
    if (line.gaping && line.unreadable == 0 && grid->gaping == 0)
        grid->gaping = number;
    if (line.is_lone_mark)
        grid->lone_mark = number;
    if (line.kind == QS_LINE_RULE) {
        grid->heading = grid->has_rule ? grid->heading : grid->lines.count;
        grid->has_rule = true;
    } else if (is_empty_row(&line) && grid->empty_rows++ > QS_MAX_SIZE + 1) {
        grid->cells.count = line.first_cell; /* too many for a board, so they are a margin */
    } else if (line.kind != QS_LINE_BLANK) {
        QS_PUSH(&grid->pool, &grid->lines, line);
        grid->has_row |= is_written_row(&line) && !line.numbered;
    }

    if (grid->pool.failed) {
        reader->status = QS_OUT_OF_MEMORY;
    } else if (line.kind == QS_LINE_ROW && line.filled > QS_MAX_SIZE) {
        qs_reader_exceed(reader, "columns", QS_MAX_SIZE);
    } else if (grid->lines.count > QS_MOST_GRID_LINES) {
        qs_grid_finish(grid); /* it may find a more helpful fault */
        qs_reader_exceed(reader, "rows and titles", QS_MOST_GRID_LINES);
    }
}

void qs_grid_read_line(qs_grid *grid, const char *text, uint64_t number)
{
    for (const char *rest = text; *rest && grid->reader->status == QS_OK; text = rest) {
        const size_t length = qs_first_row_length(text, &rest);
        char *row = qs_pool_alloc(&grid->pool, length + 1, 1);
        read_row(grid, row ? memcpy(row, text, length) : "", number);
        qs_pool_free(&grid->pool, row);
    }
}
