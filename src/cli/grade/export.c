/* Grades for scripts and spreadsheets, a line for each program. False means out of memory. */
#include "cli/grade/report.h"

#include "cli/grade/strength.h"
#include "cli/io/json.h"
#include "cli/io/printable.h"
#include "render/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static json_t *code_if(const launch_result *run, launch_ending ending)
{
    return run->ending == ending ? json_integer(run->code) : json_null();
}

static json_t *size_or_null(const attempt *made)
{
    return made && made->size != OWN_SIZE ? json_integer(made->size) : json_null();
}

static json_t *attempt_json(const attempt *self)
{
    json_t *object = finding_json(&self->found);
    json_t *own = json_pack(
        "{so ss sb so so so so}", "n", size_or_null(self), "verdict", grade_name(self->grade),
        "says_little", self->grade == GRADE_EXACT && attempt_says_little(self), "source",
        text_or_null(self->source), "exit_status", code_if(&self->run, LAUNCH_EXITED), "signal",
        code_if(&self->run, LAUNCH_KILLED), "stderr", text_or_null(self->run.errors));
    if (self->trial.is_swept)
        own = merge(own, json_pack("{sI}", "bound", (json_int_t)self->trial.bound));
    return merge(object, own);
}

static json_t *record_json(const record *row)
{
    json_t *sizes = json_array();
    for (size_t i = 0; i < row->count; i++)
        sizes = append(sizes, attempt_json(&row->attempts[i]));
    const attempt *failure = first_failure(row);
    const attempt *largest = largest_exact(row);
    json_t *object =
        json_pack("{so ss so so so so so so}", "program", text_or_null(row->by->program), "verdict",
                  grade_name(verdict_of(row)), "first_failure", size_or_null(failure), "sizes",
                  sizes, "student", text_or_null(row->by->student), "score",
                  isnan(score_of(row)) ? json_null() : json_real(score_of(row)), "variables",
                  largest ? json_integer(largest->found.variables) : json_null(), "clauses",
                  largest ? json_integer((json_int_t)largest->found.clauses) : json_null());
    return row->attempts->trial.is_swept
               ? merge(object,
                       json_pack("{so}", "first_failure_bound",
                                 failure ? json_integer(failure->trial.bound) : json_null()))
               : object;
}

bool write_grades_json(const gradebook *book, FILE *out)
{
    bool made = true;
    for (size_t i = 0; made && i < book->count; i++)
        made = write_value(record_json(&book->records[i]), out);
    return made;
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
    if (made && made->size != OWN_SIZE)
        fprintf(out, "%u", made->size);
}

static bool write_row(const record *row, bool with_strength, FILE *out)
{
    const attempt *failure = first_failure(row);
    bool made = write_text_cell(row->by->program, NULL, out);
    fprintf(out, ",%s", grade_name(verdict_of(row)));
    write_size_cell(failure, out);
    for (size_t i = 0; i < row->count; i += part_at_size(row, i).count) {
        const record part = part_at_size(row, i);
        fprintf(out, ",%s", grade_name(verdict_of(&part)));
    }
    fputc(',', out);
    const attempt *noted = attempt_of_note(row);
    if (noted)
        made &= write_text_cell(label_of(noted).text, noted, out);
    if (with_strength) {
        write_size_cell(strength_of(row).ambiguous, out);
        write_size_cell(strength_of(row).weak, out);
    }
    fputc(',', out);
    made &= write_text_cell(row->by->student ? row->by->student : "", NULL, out);
    fputc(',', out);
    if (!isnan(score_of(row)))
        fprintf(out, "%.4g", score_of(row));
    const attempt *largest = largest_exact(row);
    if (largest)
        fprintf(out, ",%d,%zu", largest->found.variables, largest->found.clauses);
    else
        fputs(",,", out);
    fputs(row->attempts->trial.is_swept ? "," : "", out);
    if (failure && failure->trial.is_swept)
        fprintf(out, "%u", failure->trial.bound);
    fputc('\n', out);
    return made;
}

bool write_grades_csv(const gradebook *book, bool with_strength, FILE *out)
{
    const record *first = book->records;
    fputs("program,verdict,first_failure", out);
    if (first->attempts->trial.size == OWN_SIZE)
        fputs(",size_own", out);
    else
        for (size_t i = 0; i < first->count; i += part_at_size(first, i).count)
            fprintf(out, ",size_%u", first->attempts[i].size);
    fprintf(out, ",reason%s,student,score,variables,clauses%s\n",
            with_strength ? ",first_not_one_to_one,first_weak" : "",
            first->attempts->trial.is_swept ? ",first_failure_bound" : "");
    bool made = true;
    for (size_t i = 0; made && i < book->count; i++)
        made = write_row(&book->records[i], with_strength, out);
    return made;
}
