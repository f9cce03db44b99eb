/* The columns of the table. Text, CSV and JSON all follow the one list in columns.c. */
#ifndef QS_CLI_COMPARE_COLUMNS_H
#define QS_CLI_COMPARE_COLUMNS_H

#include "cli/compare/table.h"

typedef struct table_value {
    enum {
        VALUE_NONE,
        VALUE_WORDS,
        VALUE_COUNT,
        VALUE_SECONDS,
        VALUE_TRUTH
    } kind;
    const char *words; /* fit for a terminal */
    const char *raw;   /* those words before they were made so, or NULL if they are the same */
    uint64_t count;    /* or the truth */
    double seconds;
    const char *mark; /* why there is none, which text shows in place of a dash; or NULL */
} table_value;

typedef struct table_cell {
    const char *key;     /* in CSV and JSON */
    const char *heading; /* in text */
    int width;           /* in text; negative to align left */
    bool in_text;        /* text leaves out what the plan makes pointless */
    table_value value;
} table_cell;

enum {
    MOST_COLUMNS = 36,
    NAMING_COLUMNS = 3 /* the first ones say what the row is of */
};

/* Ends with a cell that has no key. */
typedef struct table_cells {
    table_cell items[MOST_COLUMNS];
} table_cells;

/* For the headings alone, `row` may be NULL. */
table_cells cells_of(const comparison_table *table, const table_row *row);

#endif
