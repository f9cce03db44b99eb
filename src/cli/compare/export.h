/* The table as text, CSV, JSON and SVG. */
#ifndef QS_CLI_COMPARE_EXPORT_H
#define QS_CLI_COMPARE_EXPORT_H

#include "cli/compare/table.h"

/* Text comes a line at a time, as the rows are finished. A NULL row writes the headings. */
void write_text_line(const comparison_table *table, const table_row *row, FILE *out);
void end_text(const comparison_table *table, FILE *out);

/* What is needed to repeat the measurements. */
typedef struct setting_lines {
    char runs[160];
    char machine[160];
} setting_lines;

setting_lines describe_setting(const comparison_plan *plan);

void write_table_csv(const comparison_table *table, FILE *out);

/* An array with an object for each row. False means out of memory. */
bool write_table_json(const comparison_table *table, FILE *out);

/* The table has a row at least. */
void write_plot(const comparison_table *table, FILE *out);

#endif
