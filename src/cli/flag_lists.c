#include "cli/flag_lists.h"

#include "cli/flags.h"

#include <queensat/limits.h>

exit_status read_sizes(const char *list, uint32_t *sizes, size_t *count)
{
    bool wanted[QS_MAX_SIZE + 1] = {false};
    const char *cursor = list;
    do {
        long long first = 0;
        long long last = 0;
        if (!next_range(&cursor, &first, &last) || last > QS_MAX_SIZE)
            return console_error("--sizes must list sizes from 1 to %d, as in 1-12,20, not \"%s\"",
                                 QS_MAX_SIZE, list);
        while (first <= last)
            wanted[first++] = true;
    } while (*cursor);
    *count = 0;
    for (uint32_t size = 1; size <= QS_MAX_SIZE; size++)
        if (wanted[size])
            sizes[(*count)++] = size;
    return EXIT_DONE;
}
