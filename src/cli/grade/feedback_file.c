/* One program's feedback: its row of the table, its diagnosis, and a last line with two checksums.
 * One tells whose the file is without showing a path, and the other whether it has been edited. */
#include "cli/grade/feedback.h"

#include "base/path.h"
#include "cli/grade/report.h"
#include "cli/launch/readable.h"
#include "render/text.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define SEAL "Written by queensat, checksum "
#define SEAL_LINE SEAL "%08lx-%08lx\n"
#define FOREIGN "a file that is no feedback, or has no checksum to show that it is unedited"

/* Of the program's real path. A name that is no file, such as a class's, counts with its folder. */
static uLong owner_checksum(const char *program)
{
    qs_pool pool = {0};
    const char *path = resolved(program, &pool);
    if (!path) {
        const char *folder = resolved(folder_of(from_root(program, &pool), &pool), &pool);
        path = folder ? qs_pool_printf(&pool, "%s/%s", folder, qs_base_name(program))
                      : from_root(program, &pool);
    }
    const uLong checksum = crc32_z(0, (const Bytef *)path, strlen(path));
    qs_pool_release(&pool);
    return checksum;
}

bool feedback_file_write(const record *row, FILE *out)
{
    char *text = NULL;
    size_t length = 0;
    const screen where = {.out = open_memstream(&text, &length)};
    if (!where.out)
        return false;
    write_matrix(row, 1, where);
    fputc('\n', where.out);
    bool made = write_diagnosis(row, where);
    fputc('\n', where.out);
    made &= fclose(where.out) == 0;
    if (made)
        fprintf(out, "%s" SEAL_LINE, text, owner_checksum(row->by->program),
                crc32_z(0, (const Bytef *)text, length));
    free(text);
    return made;
}

static const char *examine(FILE *file, const char *program)
{
    const uLong owner = owner_checksum(program);
    const char *obstacle = FOREIGN;
    uLong checksum = 0;
    for (char line[BUFSIZ]; fgets(line, sizeof line, file);) {
        char seal[sizeof SEAL + 40];
        snprintf(seal, sizeof seal, SEAL_LINE, owner, checksum);
        checksum = crc32_z(checksum, (const Bytef *)line, strlen(line));
        if (strcmp(line, seal) == 0)
            obstacle = NULL;
        else if (!obstacle || strncmp(line, seal, strcspn(seal, "-")) == 0)
            obstacle = "feedback that has been edited";
        else if (strncmp(line, SEAL, strlen(SEAL)) == 0)
            obstacle = "the feedback for another program, or for one that has moved";
    }
    return obstacle;
}

const char *feedback_file_obstacle(const char *path, const char *program)
{
    struct stat facts;
    if (lstat(path, &facts) != 0)
        return NULL;
    FILE *file = S_ISREG(facts.st_mode) ? fopen(path, "r") : NULL;
    if (!file)
        return FOREIGN;
    const char *obstacle = examine(file, program);
    fclose(file);
    return obstacle;
}
