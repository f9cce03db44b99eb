#include "cli/grade/report.h"

#include "cli/grade/formula_search.h"
#include "cli/grade/strength.h"
#include "cli/launch/ending.h"
#include "render/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    ILL_FORMED = GRADES,
    SAYS_LITTLE,
    MARKS,
    ERROR_LINES_SHOWN = 12
};

#define GREEN "32"
#define RED "1;31"
#define YELLOW "1;33"

static const struct {
    char sign;
    const char *colour;
} marks[MARKS] = {[GRADE_EXACT] = {'+', GREEN},         [GRADE_WRONG] = {'W', RED},
                  [GRADE_INCONCLUSIVE] = {'?', YELLOW}, [GRADE_UNREADABLE] = {'U', RED},
                  [GRADE_CRASHED] = {'C', RED},         [GRADE_TIMEOUT] = {'T', RED},
                  [ILL_FORMED] = {'!', YELLOW},         [SAYS_LITTLE] = {'.', GREEN}};

static void write_mark(screen where, int mark, int width)
{
    if (where.colour)
        fprintf(where.out, "\033[%sm%*c\033[0m", marks[mark].colour, width, marks[mark].sign);
    else
        fprintf(where.out, "%*c", width, marks[mark].sign);
}

static bool is_ill_formed(const attempt *made)
{
    return made->grade == GRADE_EXACT && made->found.form_fault;
}

/* For the attempts at one size. */
static int mark_of(const record *part)
{
    for (size_t i = 0; !first_failure(part) && i < part->count; i++)
        if (is_ill_formed(&part->attempts[i]))
            return ILL_FORMED;
    return !first_failure(part) && says_little(part) ? SAYS_LITTLE : (int)verdict_of(part);
}

static void write_key(const bool *used, bool is_count, screen where)
{
    const char *little = is_count ? "exact, which says little where the bound allows all or nothing"
                                  : "exact, which says little with one square or no solution";
    const char *gap = "\n";
    for (int mark = 0; mark < MARKS; mark++) {
        if (!used[mark])
            continue;
        fputs(mark == SAYS_LITTLE ? "\n" : gap, where.out);
        write_mark(where, mark, 1);
        fprintf(where.out, " %s",
                mark == SAYS_LITTLE  ? little
                : mark == ILL_FORMED ? "exact, in a form that solvers reject"
                                     : grade_name((grade)mark));
        gap = "   ";
    }
    fputc('\n', where.out);
}

/* The names come last, where no length or script can push a column out of line. */
void write_matrix(const record *rows, size_t count, screen where)
{
    const bool is_own = rows->attempts->trial.size == OWN_SIZE;
    const int width = is_own ? 4 : snprintf(NULL, 0, " %u", rows->attempts[rows->count - 1].size);
    for (size_t i = 0; !is_own && i < rows->count; i += part_at_size(rows, i).count)
        fprintf(where.out, "%*u", width, rows->attempts[i].size);
    fprintf(where.out, "%s  %-12s  %s\n", is_own ? " own" : "", "verdict",
            rows->by->student ? "student" : "program");
    bool used[MARKS] = {false};
    bool is_count = false;
    for (const record *row = rows; row < rows + count; row++) {
        for (size_t i = 0; i < row->count; i += part_at_size(row, i).count) {
            const record part = part_at_size(row, i);
            const int mark = mark_of(&part);
            used[mark] = true;
            is_count |= mark == SAYS_LITTLE && !part.attempts->found.validation->problem;
            write_mark(where, mark, width);
        }
        fprintf(where.out, "  %-12s  ", grade_name(verdict_of(row)));
        qs_write_text(where.out, name_of(row), FOR_TERMINAL);
        fputc('\n', where.out);
    }
    write_key(used, is_count, where);
}

bool is_of_note(const attempt *made)
{
    return made->grade != GRADE_EXACT || is_ill_formed(made) || made->skipped.count > 0;
}

static bool is_from_file(const attempt *reported)
{
    return reported->source && strcmp(reported->source, PRINTED_SOURCE) != 0 &&
           strcmp(reported->source, RECORDED_SOURCE) != 0;
}

static void write_source(const attempt *reported, FILE *out)
{
    if (reported->grade != GRADE_EXACT && reported->source &&
        strcmp(reported->source, RECORDED_SOURCE) == 0)
        fputs("\n  Only what it gave to its first solver call is graded. Lines and variables are "
              "those\n  of that formula as DIMACS, not of the program.\n",
              out);
    if (!is_from_file(reported))
        return;
    fprintf(out, "\n  The file graded at %s is ", label_of(reported).text);
    qs_write_text(out, reported->source, FOR_TERMINAL);
    fputs(".\n", out);
}

static finding labelled(const attempt *failure, const char *name)
{
    finding found = failure->found;
    found.file = name;
    return found;
}

/* Not if --strict overruled it. */
static bool validation_decides(const attempt *failure)
{
    const finding *found = &failure->found;
    return found->validation &&
           !(failure->grade == GRADE_UNREADABLE && found->strict && found->form_fault);
}

static void write_mishap(const attempt *failure, const char *name, FILE *out)
{
    qs_write_text(out, name, FOR_TERMINAL);
    fprintf(out, ": %s; ", grade_name(failure->grade));
    if (failure->found.validation)
        fputs("solvers reject its form, and so does --strict, at ", out);
    qs_write_text(out,
                  failure->found.validation ? failure->found.form_fault : failure->found.failure,
                  FOR_TERMINAL);
}

const attempt *attempt_of_note(const record *row)
{
    const attempt *noted = telling_failure(row);
    for (size_t i = row->count; !noted && i-- > 0;)
        if (is_ill_formed(&row->attempts[i]))
            noted = &row->attempts[i];
    for (size_t i = row->count; !noted && i-- > 0;)
        if (row->attempts[i].skipped.count > 0)
            noted = &row->attempts[i];
    return noted;
}

static void write_skipped(const attempt *passed, const char *name, FILE *out)
{
    const doubts *skipped = &passed->skipped;
    qs_write_text(out, name, FOR_TERMINAL);
    fprintf(out, ": exact after skipping %" PRIu64 " line%s of numbers, from line %" PRIu64 ": ",
            skipped->count, plural(skipped->count), skipped->first_line);
    qs_write_text(out, skipped->first_text, FOR_TERMINAL);
    fputc('\n', out);
}

void write_attempt_line(const attempt *noted, const char *name, screen where)
{
    if (is_ill_formed(noted)) {
        qs_write_text(where.out, name, FOR_TERMINAL);
        fputs(": exact, but solvers reject its form at ", where.out);
        qs_write_text(where.out, noted->found.form_fault, FOR_TERMINAL);
        fputc('\n', where.out);
        return;
    }
    if (noted->grade == GRADE_EXACT) {
        write_skipped(noted, name, where.out);
        return;
    }
    if (validation_decides(noted)) {
        char with_file[2 * NAME_MAX];
        const bool names_file = is_from_file(noted);
        if (names_file)
            snprintf(with_file, sizeof with_file, "%s, %s", name, noted->source);
        const finding found = labelled(noted, names_file ? with_file : name);
        qs_write_finding_line(&found, where);
        return;
    }
    write_mishap(noted, name, where.out);
    qs_pool pool = {0};
    qs_write_text(where.out, last_words(noted->run, &pool), FOR_TERMINAL);
    qs_pool_release(&pool);
    fputc('\n', where.out);
}

static void write_errors(launch_result run, FILE *out)
{
    bool first = false;
    char *lines = telling_errors(&run, ERROR_LINES_SHOWN, &first);
    if (*lines)
        fputs(first ? "\n  Its first errors:\n" : "\n  Its standard error ends:\n", out);
    for (char *at = lines; (at = strchr(at, '\t'));)
        *at = ' ';
    char *rest = NULL;
    for (char *line = strtok_r(lines, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        fputs("    ", out);
        qs_write_text(out, line, FOR_TERMINAL);
        fputc('\n', out);
    }
}

static void write_warnings(const attempt *reported, FILE *out)
{
    char **warnings = reported->found.warnings;
    if (warnings && *warnings)
        fprintf(out, "\n  Warnings at %s:\n", label_of(reported).text);
    for (; warnings && *warnings; warnings++)
        qs_write_paragraph(out, *warnings, 4);
}

bool write_failure(const attempt *failure, const char *name, screen where)
{
    const finding found = labelled(failure, name);
    const bool written = !validation_decides(failure) || qs_write_finding(&found, where);
    if (!validation_decides(failure)) {
        write_mishap(failure, name, where.out);
        fputc('\n', where.out);
    }
    write_source(failure, where.out);
    write_warnings(failure, where.out);
    write_errors(failure->run, where.out);
    return written;
}

bool write_diagnosis(const record *row, screen where)
{
    const attempt *noted = attempt_of_note(row);
    bool written = true;
    if (first_failure(row)) {
        qs_pool pool = {0};
        const char *name = qs_pool_printf(&pool, "%s, %s", name_of(row), label_of(noted).text);
        written = !pool.failed && write_failure(noted, name, where);
        qs_pool_release(&pool);
    } else {
        const attempt *reported = noted ? noted : &row->attempts[row->count - 1];
        qs_write_text(where.out, name_of(row), FOR_TERMINAL);
        fprintf(where.out, ": exact at %s%s\n",
                reported->trial.size == OWN_SIZE ? label_of(reported).text : "every size tried",
                is_ill_formed(reported) ? ", but solvers reject its form" : "");
        write_source(reported, where.out);
        write_warnings(reported, where.out);
    }
    write_strength_diagnosis(row, where.out);
    return written;
}
