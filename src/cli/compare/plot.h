/* The table as an SVG figure: CPU time against size, on a log scale. */
#ifndef QS_CLI_COMPARE_PLOT_H
#define QS_CLI_COMPARE_PLOT_H

#include "cli/compare/table.h"

/* The table has a row at least. */
void write_plot(const comparison_table *table, FILE *out);

#endif
