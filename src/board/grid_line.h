/* One line of a grid's file, taken by itself. What it means for the grid is for grid.c to say. */
#ifndef QS_BOARD_GRID_LINE_H
#define QS_BOARD_GRID_LINE_H

#include "base/pool.h"
#include "base/words.h"

/* What a grid's cells look like. */
typedef struct qs_grid_style {
    /* Reads the cell that the text starts with, and returns its bytes, or 0 if there is none.
     * `numbered` tells whether the row began with its number. No cell is QS_EMPTY_CELL. */
    size_t (*read_cell)(qs_word text, bool numbered, int32_t *cell);
    /* Cells are symbols, so they may touch, or be left empty to mean 0. */
    bool is_picture;
    bool has_row_numbers; /* a row may start with one */
    bool has_dashes;      /* as cells, so that ---- is a row and no rule */
    const char *help;     /* what a cell should be */
} qs_grid_style;

typedef QS_LIST(int32_t) qs_cells;

enum {
    QS_EMPTY_CELL = INT32_MIN
};

typedef enum qs_line_kind {
    QS_LINE_BLANK, /* or a comment */
    QS_LINE_ROW,
    QS_LINE_RULE,   /* of a table, as in |---|---| */
    QS_LINE_LABELS, /* of the columns */
    QS_LINE_LEGEND, /* of a drawn board */
    QS_LINE_TEXT    /* a title, or a damaged row */
} qs_line_kind;

typedef struct qs_column_labels {
    size_t count;
    size_t step;  /* the columns to a label; 0 if they are out of order */
    bool evident; /* no title reads like this, as "4 4" or "n x n" may */
} qs_column_labels;

typedef struct qs_grid_line {
    qs_line_kind kind;
    uint64_t number; /* in the file */
    bool numbered;   /* the row starts with `label` */
    uint64_t label;
    size_t first_cell;
    size_t filled;     /* cells that hold something, */
    size_t empty;      /* those between two dividers that hold nothing, */
    size_t unreadable; /* and those that hold something else: a character each, in a picture */
    size_t dots;       /* filled cells that say what an empty one would */
    bool touching;     /* some cells have no divider between them, unlike a spreadsheet's */
    bool tabbed;       /* only tabs divide its cells */
    bool framed;       /* by bars or brackets, unlike a spreadsheet's */
    bool gaping;       /* it has more spaces or quotes than its cells call for */
    bool is_lone_mark; /* a comment whose mark, such as #, is alone in a spreadsheet's cell */
    bool has_hole;     /* an empty cell between filled ones */
    size_t entries;    /* what a spreadsheet would take for filled cells, whatever they hold, */
    size_t bad_words;  /* and the words in them that are not all cells */
    size_t words;
    bool is_caption; /* its only entry is in the first cell */
    qs_column_labels labels;
    char bad_word[44]; /* the first that is unreadable */
} qs_grid_line;

/* The length of the first row in a line that holds several, as ["..", ".Q"] and [[0, 1], [0, 0]]
 * do, and else of the line. `rest` gets what follows. */
size_t qs_first_row_length(const char *text, const char **rest);

/* The board's size in a title such as "n = 8", "size: 8", "8x8" or "8 queens", or else 0. */
uint64_t qs_size_in_title(const char *text);

/* Whether such a title says nothing else. */
bool qs_is_only_size(const char *text);

/* Appends the cells of a row, empty ones too, and of no other line. Past QS_MAX_SIZE of either
 * sort, the rest are left out. */
qs_grid_line qs_scan_grid_line(const char *text, const qs_grid_style *style, qs_pool *pool,
                               qs_cells *cells);

#endif
