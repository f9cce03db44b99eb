#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SCRATCH_FILES = 4
};

const uint64_t published_solutions[] = {0,   1,   0,    0,     2,     10,     4,       40,      92,
                                        352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
const uint64_t published_classes[] = {0,  1,  0,   0,    1,    2,     1,      6,      12,
                                      46, 92, 341, 1787, 9233, 45752, 285053, 1846955};

uint32_t random_below(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 33) % bound);
}

int random_literal(uint64_t *seed, int first, int last)
{
    const int variable = first + (int)random_below(seed, (uint32_t)(last - first + 1));
    return random_below(seed, 2) ? variable : -variable;
}

unsigned scaled(unsigned usual)
{
    const char *scale = getenv("QUEENSAT_TEST_SCALE");
    return scale ? usual * (unsigned)strtoul(scale, NULL, 10) : usual;
}

static char directory[] = "/tmp/queensat-test-XXXXXX";
static char paths[SCRATCH_FILES][sizeof directory + 2];

static void remove_scratch(void)
{
    for (unsigned i = 0; i < SCRATCH_FILES; i++)
        unlink(paths[i]);
    rmdir(directory);
}

const char *scratch_path(unsigned number)
{
    if (!paths[0][0]) {
        assert_non_null(mkdtemp(directory));
        for (unsigned i = 0; i < SCRATCH_FILES; i++)
            snprintf(paths[i], sizeof paths[i], "%s/%u", directory, i);
        atexit(remove_scratch);
    }
    return paths[number];
}

const char *scratch_bytes(const void *bytes, size_t count)
{
    unlink(scratch_path(0)); /* far quicker than truncating, which waits for the disk */
    FILE *file = fopen(scratch_path(0), "w");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, count, file), count);
    assert_int_equal(fclose(file), 0);
    return scratch_path(0);
}

const char *scratch_text(const char *text)
{
    return scratch_bytes(text, strlen(text));
}

char *read_whole(const char *path)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *text = NULL;
    size_t room = 0;
    assert_true(getdelim(&text, &room, '\0', file) > 0);
    fclose(file);
    return text;
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text ? text : "(null)", part);
}
