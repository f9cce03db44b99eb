/* Grades for scripts and spreadsheets, a line for each program. False means out of memory. */
#include "cli/grade/report.h"

#include "cli/grade/strength.h"
#include "cli/io/json.h"
#include "cli/io/printable.h"
#include "render/text.h"

#include <stdlib.h>
#include <string.h>

static json_t *code_if(const launch_result *run, launch_ending ending)
{
    return run->ending == ending ? json_integer(run->code) : json_null();
}

static json_t *attempt_json(const attempt *self)
{
    json_t *object = finding_json(&self->found);
    json_t *own = json_pack(
        "{sI ss sb so so so so}", "n", (json_int_t)self->size, "verdict", grade_name(self->grade),
        "says_little", attempt_says_little(self), "source", text_or_null(self->source),
        "exit_status", code_if(&self->run, LAUNCH_EXITED), "signal",
        code_if(&self->run, LAUNCH_KILLED), "stderr", text_or_null(self->run.errors));
    return merge(object, own);
}

bool write_grades_json(const gradebook *book, FILE *out)
{
    for (const record *row = book->records; row < book->records + book->count; row++) {
        json_t *sizes = json_array();
        for (size_t i = 0; i < row->count; i++)
            sizes = append(sizes, attempt_json(&row->attempts[i]));
        const attempt *failure = first_failure(row);
        if (!write_value(json_pack("{so ss so so}", "program", text_or_null(row->program),
                                   "verdict", grade_name(verdict_of(row)), "first_failure",
                                   failure ? json_integer(failure->size) : json_null(), "sizes",
                                   sizes),
                         out))
            return false;
    }
    return true;
}

/* The cell holds what a terminal would show: the program's name, or else the line of its failure.
 */
static bool write_text_cell(const char *name, const attempt *failure, FILE *out)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        return false;
    if (failure)
        write_attempt_line(failure, name, (screen){.out = stream});
    else
        qs_write_text(stream, name, FOR_TERMINAL);
    const bool made = fclose(stream) == 0;
    if (made) {
        text[strcspn(text, "\n")] = '\0';
        write_csv_cell(text, out);
    }
    free(text);
    return made;
}

static void write_size_cell(const attempt *made, FILE *out)
{
    fputc(',', out);
    if (made)
        fprintf(out, "%u", made->size);
}

static bool write_row(const record *row, bool with_strength, FILE *out)
{
    bool made = write_text_cell(row->program, NULL, out);
    fprintf(out, ",%s", grade_name(verdict_of(row)));
    write_size_cell(first_failure(row), out);
    for (size_t i = 0; i < row->count; i++)
        fprintf(out, ",%s", grade_name(row->attempts[i].grade));
    fputc(',', out);
    const attempt *noted = attempt_of_note(row);
    if (noted) {
        char label[32];
        snprintf(label, sizeof label, "size %u", noted->size);
        made &= write_text_cell(label, noted, out);
    }
    if (with_strength) {
        write_size_cell(strength_of(row).ambiguous, out);
        write_size_cell(strength_of(row).weak, out);
    }
    fputc('\n', out);
    return made;
}

bool write_grades_csv(const gradebook *book, bool with_strength, FILE *out)
{
    fputs("program,verdict,first_failure", out);
    for (size_t i = 0; i < book->records->count; i++)
        fprintf(out, ",size_%u", book->records->attempts[i].size);
    fputs(with_strength ? ",reason,first_not_one_to_one,first_weak\n" : ",reason\n", out);
    bool made = true;
    for (size_t i = 0; made && i < book->count; i++)
        made = write_row(&book->records[i], with_strength, out);
    return made;
}
