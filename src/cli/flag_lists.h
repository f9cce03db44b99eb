/* The flags that hold several values. */
#ifndef QS_CLI_FLAG_LISTS_H
#define QS_CLI_FLAG_LISTS_H

#include "cli/console.h"

/* Reads the value of --sizes: rising, and each once. `sizes` has room for QS_MAX_SIZE. Prints why
 * it fails. */
exit_status read_sizes(const char *list, uint32_t *sizes, size_t *count);

#endif
