/* Users' text as a cell of CSV, which stays text in a spreadsheet. */
#ifndef QS_CLI_IO_CSV_H
#define QS_CLI_IO_CSV_H

#include <stdio.h>

/* `text` has no control characters: it is what a terminal would show. */
void write_csv_cell(const char *text, FILE *out);

#endif
