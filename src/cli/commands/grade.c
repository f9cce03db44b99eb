#include "cli/grade/feedback.h"
#include "cli/grade/report.h"
#include "cli/grade/strength.h"
#include "render/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_JUNIT
};

/* One program gets its diagnosis, and several get a line for each that is of note. */
static bool write_grades_text(const gradebook *book, screen where)
{
    write_matrix(book->records, book->count, where);
    fputc('\n', where.out);
    if (book->count == 1)
        return write_diagnosis(book->records, where);
    for (const record *row = book->records; row < book->records + book->count; row++) {
        const attempt *noted = attempt_of_note(row);
        if (!noted)
            continue;
        qs_write_text(where.out, name_of(row), FOR_TERMINAL);
        fputs(", ", where.out);
        write_attempt_line(noted, label_of(noted).text, where);
    }
    for (size_t i = 0; i < book->count; i++)
        write_strength_line(&book->records[i], where.out);
    return true;
}

static void warn_of_weak_sizes(const gradebook *book)
{
    for (const record *row = book->records; row < book->records + book->count; row++) {
        if (first_failure(row) || !says_little(row))
            continue;
        if (row->attempts->found.validation->problem)
            console_warning("these sizes say little: where there is no solution any contradiction "
                            "is exact, and size 1 has one square; add a size from %d up with "
                            "solutions",
                            FIRST_TELLING_SIZE);
        else
            console_warning("these sizes say little, since the bound allows all values or none; "
                            "add a size above it");
        return;
    }
}

static void hint_at_flags(const gradebook *book, const arguments *args)
{
    bool has_other_size = false;
    bool has_no_formula = false;
    for (const record *row = book->records; row < book->records + book->count; row++) {
        const attempt *failure = telling_failure(row);
        const qs_validation *validation = failure ? failure->found.validation : NULL;
        has_other_size |= validation && validation->cause_count > 0 &&
                          strcmp(*validation->causes, "other-size") == 0;
        has_no_formula |= failure && failure->grade == GRADE_UNREADABLE && !validation;
    }
    if (has_other_size && !args->values[FLAG_SIZE_VARIABLE])
        console_warning("a program's formula is for another size than it was given; if a constant "
                        "size is allowed, add --size-variable n,N or --sizes own");
    if (has_no_formula && !args->values[FLAG_RECORD])
        console_warning(
            "if a program that is unreadable hands its clauses to a solver, add --record");
}

static exit_status publish(invocation *call, const gradebook *book)
{
    FILE *out = call->result.file;
    if (!(call->format == FORMAT_JSON    ? write_grades_json(book, out)
          : call->format == FORMAT_JUNIT ? write_grades_junit(book, out)
          : call->format == FORMAT_CSV   ? write_grades_csv(book, call->options->strength, out)
                                         : write_grades_text(book, screen_of(out))))
        return console_out_of_memory();

    size_t tally[GRADES] = {0};
    for (size_t i = 0; i < book->count; i++)
        tally[verdict_of(&book->records[i])]++;
    char total[256];
    int length =
        snprintf(total, sizeof total, "%zu programs: %zu exact", book->count, tally[GRADE_EXACT]);
    for (grade each = GRADE_WRONG; each < GRADES; each++)
        if (tally[each] > 0)
            length += snprintf(total + length, sizeof total - (size_t)length, ", %zu %s",
                               tally[each], grade_name(each));
    if (book->count > 1 && call->format == FORMAT_TEXT)
        fprintf(out, "%s\n", total);
    const exit_status written = output_commit(&call->result);
    if (written != EXIT_DONE)
        return written;
    if (book->count > 1 && call->format != FORMAT_TEXT)
        console_summary("%s", total);
    warn_of_weak_sizes(book);
    hint_at_flags(book, &call->args);
    const size_t others = book->count - tally[GRADE_EXACT];
    return others == 0                           ? EXIT_DONE
           : others == tally[GRADE_INCONCLUSIVE] ? EXIT_UNFINISHED
                                                 : EXIT_CHECK_FAILED;
}

static exit_status run(invocation *call)
{
    grading_plan plan;
    gradebook book = {0};
    const char **feedback = NULL;
    exit_status status = plan_read(&plan, call);
    if (status == EXIT_DONE)
        status = feedback_prepare(&plan, &feedback);
    if (status == EXIT_DONE)
        status = plan_prepare_runs(&plan, feedback);
    if (status == EXIT_DONE)
        status = gradebook_fill(&book, &plan);
    if (status == EXIT_DONE) {
        /* A feedback file that cannot be written is no reason to lose the grades. */
        status = feedback_write(&book, feedback, call->options->monitor);
        console_progress("");
        if (status != EXIT_UNFINISHED)
            status = worse(status, publish(call, &book));
    }
    gradebook_free(&book);
    plan_free(&plan);
    return status;
}

const command grade_command = {
    {
        .name = "grade",
        .job = QS_GRADE,
        .operands = "PROGRAM...",
        .summary = "Run programs at many sizes, and validate the CNF that each writes",
        .details =
            "Without --run, a source file is run by its extension, with the size as its argument.\n"
            "The size is on standard input too. No shell sees --run. The formula is the file "
            "{out}\n"
            "if --run names it, else a DIMACS file that the program leaves, else what it prints.\n"
            "The sizes default to 1-12; with --sizes own, each program chooses its own. With a\n"
            "count, the size is the number of inputs, and a bound such as all or 0-5 is swept, as\n"
            "{k}. --against and --inputs may hold {n}. The time and memory limits are for each\n"
            "validation. A run writes only in its scratch folder, and has no network. It reads "
            "the\n"
            "system, what the PATH leads to, the folder of its program, and what --run names.\n"
            "Exit status: 0 all exact, 3 the others only inconclusive, else 1.",
        .example = "queensat grade submissions/* --record --feedback feedback",
        .formats = "text|json|csv|junit",
    },
    run,
};
