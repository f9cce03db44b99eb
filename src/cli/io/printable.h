/* Users' text, such as a solver's command, as a table, a plot or a spreadsheet shows it. */
#ifndef QS_CLI_IO_PRINTABLE_H
#define QS_CLI_IO_PRINTABLE_H

#include "base/pool.h"

#include <stdio.h>

/* The text as a terminal may show it; "" if the pool fails. */
const char *printable(const char *text, qs_pool *pool);

/* In UTF-8. */
static inline bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xC0) != 0x80;
}

size_t character_count(const char *text);

/* `text` has no control characters: it is what a terminal would show. */
void write_csv_cell(const char *text, FILE *out);

#endif
