/* A FILE that hands what is written to a function. POSIX has none, so each C library has its own.
 */
#ifndef QS_BASE_CALLBACK_FILE_H
#define QS_BASE_CALLBACK_FILE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct qs_file_callback {
    bool (*write)(void *context, const char *bytes, size_t count); /* false, with errno set */
    void *context;
} qs_file_callback;

/* The callback must last until the file is closed. NULL without memory. */
FILE *qs_callback_file_open(qs_file_callback *callback);

#endif
