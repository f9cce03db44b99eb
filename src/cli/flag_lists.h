/* The flags that hold several values. */
#ifndef QS_CLI_FLAG_LISTS_H
#define QS_CLI_FLAG_LISTS_H

#include "cli/console.h"

#include <string.h>

/* Reads the value of --sizes: rising, and each once. `sizes` has room for QS_MAX_SIZE. Prints why
 * it fails. */
exit_status read_sizes(const char *list, uint32_t *sizes, size_t *count);

/* A command may hold any character, so repeated ones are not joined by commas: each is a string of
 * its own, and an empty one ends the list. `list` starts as NULL. False without memory. */
bool append_command(char **list, const char *text);

static inline const char *next_command(const char *text)
{
    return text + strlen(text) + 1;
}

#endif
