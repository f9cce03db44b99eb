/* One program's feedback: its row of the table, its diagnosis, and a last line with a checksum. The
 * row tells whose a file is, and the checksum whether someone has added to it. */
#include "cli/grade/feedback.h"

#include "cli/grade/report.h"
#include "cli/io/file_identity.h"
#include "cli/io/printable.h"
#include "render/text.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define SEAL "Written by queensat, checksum "
#define SEAL_LINE SEAL "%08lx\n"
#define HEADING_END "verdict       program\n"
#define FOREIGN "a file that is no feedback"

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
        fprintf(out, "%s" SEAL_LINE, text, crc32_z(0, (const Bytef *)text, length));
    free(text);
    return made;
}

/* The table shows a name as it was typed, but for what a terminal would act on. */
static bool is_name_of(const char *name, const char *program)
{
    const file_identity named = identify_path(name);
    const file_identity own = identify_path(program);
    qs_pool pool = {0};
    const bool same = strcmp(name, printable(program, &pool)) == 0 && !pool.failed;
    qs_pool_release(&pool);
    return same || is_same_file(&named, &own);
}

/* A file without a checksum is from a release that wrote none. */
static const char *examine(FILE *file, const char *program)
{
    char line[8 * PATH_MAX];
    const char *obstacle = FOREIGN;
    size_t name_column = 0;
    bool is_sealed = false;
    uLong checksum = 0;
    for (size_t number = 1; fgets(line, sizeof line, file); number++) {
        char seal[sizeof SEAL + 16];
        snprintf(seal, sizeof seal, SEAL_LINE, checksum);
        checksum = crc32_z(checksum, (const Bytef *)line, strlen(line));
        if (number == 1) {
            if (strcmp(line + strspn(line, " 0123456789"), HEADING_END) != 0)
                return FOREIGN;
            name_column = strlen(line) - strlen("program\n");
        } else if (number == 2) {
            line[strcspn(line, "\n")] = '\0';
            if (strlen(line) < name_column || !is_name_of(line + name_column, program))
                return "the feedback for another program";
            obstacle = NULL;
        } else if (is_sealed || strncmp(line, SEAL, strlen(SEAL)) == 0) {
            if (strcmp(line, seal) != 0)
                return "feedback that has been edited";
            is_sealed = true;
        }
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
