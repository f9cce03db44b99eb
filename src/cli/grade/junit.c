/* Grades as JUnit XML, which the services that run a course's checks show as tests. */
#include "cli/grade/report.h"

#include "render/text.h"

#include <stdlib.h>
#include <string.h>

/* What is inconclusive is an error too, since a skipped test would look like a pass. */
static const char *element_of(const attempt *made)
{
    return made->grade == GRADE_EXACT                                      ? NULL
           : made->grade == GRADE_WRONG || made->grade == GRADE_UNREADABLE ? "failure"
                                                                           : "error";
}

static void write_attribute(const char *name, const char *value, FILE *out)
{
    fprintf(out, " %s=\"", name);
    qs_write_text(out, value, FOR_XML);
    fputc('"', out);
}

static void write_counts(const record *rows, size_t count, FILE *out)
{
    size_t failures = 0;
    size_t errors = 0;
    for (const record *row = rows; row < rows + count; row++)
        for (size_t i = 0; i < row->count; i++) {
            const char *element = element_of(&row->attempts[i]);
            failures += element && strcmp(element, "failure") == 0;
            errors += element && strcmp(element, "error") == 0;
        }
    fprintf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n", count * rows->count, failures,
            errors);
}

/* The first line is the message, and the rest the diagnosis. */
static bool write_remark(const attempt *made, const char *name, FILE *out)
{
    char *text = NULL;
    size_t length = 0;
    const screen where = {.out = open_memstream(&text, &length)};
    if (!where.out)
        return false;
    write_attempt_line(made, name, where);
    bool is_whole = made->grade == GRADE_EXACT || write_failure(made, name, where);
    is_whole &= fclose(where.out) == 0;
    const char *element = element_of(made) ? element_of(made) : "system-out";
    char *rest = is_whole ? text : NULL;
    fprintf(out, "      <%s", element);
    if (rest && element_of(made)) {
        write_attribute("type", grade_name(made->grade), out);
        write_attribute("message", strsep(&rest, "\n"), out);
    }
    fputc('>', out);
    for (const char *line; (line = strsep(&rest, "\n")); fputs(rest ? "\n" : "", out))
        qs_write_text(out, line, FOR_XML);
    fprintf(out, "</%s>\n", element);
    free(text);
    return is_whole;
}

bool write_grades_junit(const gradebook *book, FILE *out)
{
    bool is_whole = true;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"queensat grade\"", out);
    write_counts(book->records, book->count, out);
    for (const record *row = book->records; row < book->records + book->count; row++) {
        fputs("  <testsuite", out);
        write_attribute("name", name_of(row), out);
        write_counts(row, 1, out);
        for (const attempt *made = row->attempts; made < row->attempts + row->count; made++) {
            const label name = label_of(made);
            fputs("    <testcase", out);
            write_attribute("classname", name_of(row), out);
            write_attribute("name", made->trial.size == OWN_SIZE ? "own size" : name.text, out);
            fputs(">\n", out);
            if (is_of_note(made))
                is_whole &= write_remark(made, name.text, out);
            fputs("    </testcase>\n", out);
        }
        fputs("  </testsuite>\n", out);
    }
    fputs("</testsuites>\n", out);
    return is_whole;
}
