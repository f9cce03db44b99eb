/* libFuzzer's target for queensat-check. An input is the files of a certificate, parted by "@".
 * This takes the place of checker/system.c, so that a rejection comes back and nothing leaks. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT: for fmemopen */
#endif

#include "check.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BLOCKS = 1 << 16,
    LARGEST_BLOCK = 1 << 24,
    MOST_FILES = 16
};

static const char *const names[] = {"file",         "./claim.txt",     "./model.aag",
                                    "./sound.drat", "./complete.drat", "./proof.drat"};

static struct {
    const uint8_t *bytes;
    size_t count;
    jmp_buf rejected;
    void *blocks[MOST_BLOCKS];
    size_t block_count;
    FILE *files[MOST_FILES];
    size_t file_count;
} run;

void reject(const char *format, ...)
{
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    longjmp(run.rejected, 1);
}

void *resize(void *memory, size_t count, size_t size)
{
    size_t place = run.block_count;
    while (memory && run.blocks[--place] != memory)
        continue;
    if (place == MOST_BLOCKS || count > LARGEST_BLOCK / size)
        reject("out of memory");
    run.block_count += !memory;
    return run.blocks[place] = realloc(memory, count * size);
}

void *zeroed(size_t count, size_t size)
{
    return memset(resize(NULL, count + 1, size), 0, (count + 1) * size);
}

FILE *open_file(const char *path)
{
    const uint8_t *start = run.bytes;
    const uint8_t *const last = run.bytes + run.count;
    for (size_t i = 0; i < sizeof names / sizeof *names && start < last; i++) {
        const uint8_t *mark = memchr(start, '@', (size_t)(last - start));
        const size_t length = (size_t)((mark ? mark : last) - start);
        if (strcmp(path, names[i]) == 0 && length > 0)
            return run.files[run.file_count++] = fmemopen((void *)start, length, "r");
        start = mark ? mark + 1 : last;
    }
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    run.bytes = bytes;
    run.count = count;
    run.files[run.file_count++] = fopen("/dev/null", "w");
    if (setjmp(run.rejected) == 0)
        verify(names[0], ".", run.files[0]);
    while (run.block_count > 0)
        free(run.blocks[--run.block_count]);
    while (run.file_count > 0)
        fclose(run.files[--run.file_count]);
    return 0;
}
