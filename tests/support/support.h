/* What all the C tests share. Nothing here uses the library. */
#ifndef TEST_SUPPORT_SUPPORT_H
#define TEST_SUPPORT_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define TEST(name) static void name(void **state __attribute__((unused)))

/* By size. From the OEIS: A000170, and A002562 for the classes under symmetry. */
enum {
    LARGEST_PUBLISHED = 16
};
extern const uint64_t published_solutions[LARGEST_PUBLISHED + 1];
extern const uint64_t published_classes[LARGEST_PUBLISHED + 1];

/* A number below `bound`, the same on every machine for a seed. */
uint32_t random_below(uint64_t *seed, uint32_t bound);

/* Either literal of a variable from `first` to `last`. */
int random_literal(uint64_t *seed, int first, int last);

/* How many cases a property test runs: `usual`, times QUEENSAT_TEST_SCALE if that is set. */
unsigned scaled(unsigned usual);

/* The path of this process's scratch file with that number, from 0 to 3. Removed at exit. */
const char *scratch_path(unsigned number);

/* Both return the path of scratch file 0. */
const char *scratch_bytes(const void *bytes, size_t count);
const char *scratch_text(const char *text);

/* The caller frees it. */
char *read_whole(const char *path);

void assert_contains(const char *text, const char *part);

#endif
