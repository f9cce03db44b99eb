/* The class list of --manifest, as spreadsheets save it. */
#include "cli/grade/submission.h"

#include "base/reader.h"
#include "base/words.h"
#include "cli/io/printable.h"
#include "cli/launch/search_path.h"

#include "base/path.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    STUDENT,
    PROGRAM,
    RUN,
    COLUMNS,
    MOST_ROWS = 10000,
    LONGEST_ROW = 1 << 20
};

typedef struct manifest {
    qs_reader reader;
    qs_pool *pool;
    const char *home;
    char separator;
    size_t place[COLUMNS];   /* among a row's cells; SIZE_MAX if it is absent */
    QS_LIST(uint64_t) lines; /* of the submissions */
} manifest;

static const char *trimmed(const char *text, size_t length, qs_pool *pool)
{
    const size_t start = length > 0 ? strspn(text, " \t") : 0;
    while (length > start && strchr(" \t", text[length - 1]))
        length--;
    return length > start ? qs_pool_printf(pool, "%.*s", (int)(length - start), text + start) : "";
}

/* A cell in quotes may hold the separator, doubled quotes and, with a `reader`, line breaks. */
static path_list split_row(const char *at, char separator, qs_reader *reader, qs_pool *pool)
{
    const uint64_t first_line = reader ? reader->line : 0;
    path_list cells = {0};
    QS_LIST(char) text = {0};
    for (bool more = true; more && !pool->failed; text.count = 0) {
        at += strspn(at, " ");
        bool is_quoted = *at == '"';
        for (at += is_quoted; is_quoted || (*at && *at != separator);) {
            if (*at == '\0' && !(at = reader ? qs_reader_next(reader) : NULL)) {
                if (reader)
                    qs_reader_fail(reader, first_line, "a quote is never closed; close it");
                return (path_list){0};
            }
            if (is_quoted && *at == '"' && *++at != '"')
                is_quoted = false;
            else if (*at)
                QS_PUSH(pool, &text, *at++);
        }
        QS_PUSH(pool, &text, '\0');
        QS_PUSH(pool, &cells, pool->failed ? "" : trimmed(text.items, text.count - 1, pool));
        more = *at++ != '\0';
    }
    return cells;
}

static bool is_header(manifest *self, const char *line)
{
    static const char *const names[COLUMNS] = {"student", "program", "run"};
    for (const char *separator = ",;\t"; *separator; separator++) {
        const path_list cells = split_row(line, self->separator = *separator, NULL, self->pool);
        for (size_t column = 0; column < COLUMNS; column++) {
            self->place[column] = SIZE_MAX;
            for (size_t i = cells.count; i-- > 0;)
                if (strcasecmp(cells.items[i], names[column]) == 0)
                    self->place[column] = i;
        }
        if (self->place[STUDENT] != SIZE_MAX && self->place[PROGRAM] != SIZE_MAX)
            return true;
    }
    return false;
}

static void warn_of_student(const manifest *self, const submission_list *list, const char *student,
                            uint64_t line)
{
    if (!*student)
        console_warning("%s:%" PRIu64 ": this row has no student; fill that cell",
                        self->reader.name, line);
    for (size_t i = 0; *student && i < list->count && !self->pool->failed; i++)
        if (strcasecmp(student, list->items[i].student) == 0) {
            console_warning("%s:%" PRIu64 ": %s is also on line %" PRIu64
                            ", so both are graded; remove one row",
                            self->reader.name, line, printable(student, self->pool),
                            self->lines.items[i]);
            return;
        }
}

static void take_row(manifest *self, const char *text, submission_list *list)
{
    qs_pool *pool = self->pool;
    const uint64_t line = self->reader.line;
    const path_list cells = split_row(text, self->separator, &self->reader, pool);
    const char *value[COLUMNS];
    for (size_t column = 0; column < COLUMNS; column++)
        value[column] = self->place[column] < cells.count ? cells.items[self->place[column]] : "";
    if (!*value[STUDENT] && !*value[PROGRAM])
        return;
    warn_of_student(self, list, value[STUDENT], line);
    const char *path = qs_pool_printf(
        pool, "%s%s", *value[PROGRAM] && *value[PROGRAM] != '/' ? self->home : "", value[PROGRAM]);
    submission row = {.student = value[STUDENT],
                      .program = path,
                      .source = path,
                      .home = *value[RUN] ? self->home : ""};
    qs_error error;
    const char *fault = NULL;
    if (!*path)
        fault = "no program is named; fill that cell";
    else if (access(path, F_OK) != 0)
        fault = qs_pool_printf(
            pool, "cannot find %s: %s; a path starts from the manifest's folder, and is in UTF-8",
            path, strerror(errno));
    else if (*value[RUN] && template_parse(&row.run, value[RUN], pool, &error) != QS_OK)
        fault = error.message;
    if (fault)
        row.obstacle = qs_pool_printf(pool, "%s:%" PRIu64 ": %s", self->reader.name, line, fault);
    QS_PUSH(pool, list, row);
    QS_PUSH(pool, &self->lines, line);
}

exit_status manifest_read(const char *path, submission_list *list, qs_pool *pool)
{
    qs_error error;
    manifest self = {.pool = pool,
                     .home = qs_pool_printf(pool, "%.*s", (int)(qs_base_name(path) - path), path)};
    qs_reader_open(&self.reader, path, NULL, &error);
    self.reader.longest_line = LONGEST_ROW;
    bool has_header = false;
    for (const char *line; !pool->failed && (line = qs_reader_next(&self.reader));) {
        if (has_header)
            take_row(&self, line, list);
        else
            has_header = is_header(&self, line);
        if (self.reader.line > MOST_ROWS)
            qs_reader_exceed(&self.reader, "lines", MOST_ROWS);
    }
    if (list->count == 0)
        qs_reader_fail(&self.reader, 0,
                       has_header ? "it lists no student; add a row for each"
                                  : "no line names the columns \"student\" and \"program\"; put "
                                    "those above the rows");
    const qs_status status = qs_reader_close(&self.reader);
    return pool->failed ? console_out_of_memory() : console_status(status, &error);
}
