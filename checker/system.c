#include "check.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void reject(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("queensat-check: not verified: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

static void *or_reject(void *memory)
{
    if (!memory)
        reject("out of memory");
    return memory;
}

void *resize(void *memory, size_t count, size_t size)
{
    return or_reject(count <= SIZE_MAX / size ? realloc(memory, count * size) : NULL);
}

void *zeroed(size_t count, size_t size)
{
    return or_reject(calloc(count + 1, size));
}

FILE *open_file(const char *path)
{
    return strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
}

/* LeakSanitizer asks this, if the program is built with it. Nothing is freed, by design. */
__attribute__((visibility("default"))) int __lsan_is_turned_off(void); /* NOLINT */

int __lsan_is_turned_off(void) /* NOLINT */
{
    return 1;
}
