#include "cli/compare/export.h"
#include "cli/compare/sweep.h"

/* What fails in one way at every size is told of once, but every wrong answer or formula is. */
static bool is_news(const comparison_table *table, const table_row *row)
{
    if (row->is_untimed && row->solver > 0)
        return false;
    for (const table_row *earlier = table->rows.items; earlier < row; earlier++)
        if (earlier->answer == row->answer && earlier->is_untimed == row->is_untimed &&
            (row->is_untimed ? earlier->encoding == row->encoding : earlier->solver == row->solver))
            return row->answer == RUN_WRONG;
    return true;
}

static void report_row(void *context, const table_row *row)
{
    const comparison_table *table = context;
    const comparison_plan *plan = table->plan;
    if (plan->call->format == AS_TEXT)
        write_text_line(table, row, plan->call->result.file);
    if (ferror(plan->call->result.file))
        qs_monitor_cancel(plan->call->options->monitor);
    if (!row->note || row->answer == RUN_TOO_LARGE || !is_news(table, row))
        return;
    char message[sizeof(qs_error)];
    snprintf(message, sizeof message, "%.200s at %s: %s: %s",
             row->is_untimed ? "the encoder" : plan->solvers.items[row->solver].name.label,
             name_formula(plan, row).text, run_status_name(row->answer), row->note);
    if (row->answer == RUN_WRONG)
        console_error("%s", message);
    else
        console_warning("%s", message);
}

static bool write_table(const comparison_table *table, FILE *out)
{
    const invocation *call = table->plan->call;
    const bool has_rows = out == call->result.file; /* as text, which is written as it comes */
    for (size_t i = 0; call->format == AS_TEXT && !has_rows && i <= table->rows.count; i++)
        write_text_line(table, i == 0 ? NULL : &table->rows.items[i - 1], out);
    if (call->format == AS_TEXT)
        end_text(table, out);
    if (table->rows.count == 0)
        return true;
    if (call->format == AS_CSV)
        write_table_csv(table, out);
    if (call->format == AS_SVG)
        write_plot(table, out);
    return call->format != AS_JSON || write_table_json(table, out);
}

/* A partial table is worth keeping, but not in place of a finished one. */
static exit_status publish(const comparison_table *table)
{
    output *result = &table->plan->call->result;
    output standard = {.file = stdout, .destination = stdout, .name = "standard output"};
    if (is_partial(table) && table->rows.count > 0 && output_would_replace(result)) {
        console_error("%s is left as it was, and the rows so far go to standard output",
                      result->name);
        result = &standard;
    }
    if (!write_table(table, result->file))
        return console_out_of_memory();
    return table->rows.count > 0 ? output_commit(result) : EXIT_DONE;
}

static exit_status publish_plot(const comparison_table *table)
{
    output *plot = &table->plan->call->report;
    if (!plot->file || table->rows.count == 0)
        return EXIT_DONE;
    if (is_partial(table) && output_would_replace(plot)) {
        console_error("%s is left as it was", plot->name);
        return EXIT_DONE;
    }
    write_plot(table, plot->file);
    return output_commit(plot);
}

/* A marked cell is a result like any other, unless the user asked that every check be finished. */
static exit_status conclude(const comparison_table *table)
{
    const comparison_plan *plan = table->plan;
    bool failed = false;
    bool unchecked = false;
    bool unproved = false;
    bool gaps = false;
    for (size_t i = 0; i < table->rows.count; i++) {
        const table_row *row = &table->rows.items[i];
        const qs_profile *profile = &row->profile;
        failed |= row->answer == RUN_WRONG || profile->verdict == QS_WRONG ||
                  profile->check == QS_DIFFERS;
        unchecked |= row->answer == RUN_UNCHECKED && !row->is_untimed;
        unproved |= row->answer == RUN_UNCHECKED && row->is_untimed;
        gaps |= (status_of(row) == RUN_TIMEOUT && !row->is_untimed) ||
                (row->is_validated && profile->verdict == QS_INCONCLUSIVE) ||
                (plan->wants_profiles && !profile->too_large &&
                 (profile->all_seconds < 0 || profile->one_to_one == QS_UNDECIDED ||
                  profile->propagates == QS_UNDECIDED));
    }
    if (failed)
        return EXIT_CHECK_FAILED;
    if (plan->wants_strength)
        console_summary("one-to-one: each solution is exactly one model; propagates: a queen makes "
                        "each square that it attacks false");
    if (gaps)
        console_summary(
            "what is left open was out of reach, or unfinished within the --time-limit of %g s",
            plan->seconds);
    return unproved || (unchecked && plan->call->options->check == QS_CHECK_FULL) ? EXIT_UNFINISHED
                                                                                  : EXIT_DONE;
}

static exit_status compare(comparison_table *table)
{
    invocation *call = table->plan->call;
    if (call->format == AS_TEXT)
        write_text_line(table, NULL, call->result.file);
    qs_error error;
    call->supervisor.has_work_to_save = true;
    const qs_status swept = sweep_table(table, report_row, table, &error);
    exit_status written = publish(table);
    written = worse(written, publish_plot(table));
    call->supervisor.has_work_to_save = false;
    if (written != EXIT_DONE)
        return written;
    if (swept == QS_OK)
        return conclude(table);
    if (call->supervisor.caught != SIGPIPE)
        console_error("%s; the table is incomplete, with %zu of its %zu rows",
                      swept == QS_CANCELLED ? "interrupted" : error.message, table->rows.count,
                      rows_planned(table->plan));
    return exit_status_of(swept);
}

static exit_status run(invocation *call)
{
    comparison_plan plan;
    comparison_table table = {.plan = &plan};
    exit_status status = comparison_plan_read(&plan, call);
    if (status == EXIT_DONE)
        status = compare(&table);
    qs_pool_release(&table.pool);
    comparison_plan_free(&plan);
    return status;
}

const command compare_command = {
    {
        .name = "compare",
        .job = QS_COMPARE,
        .operands = "N",
        .summary = "Measure encodings and solvers side by side",
        .details = "--sizes, --board or --formula can stand for N. The last two may repeat, as may "
                   "--encoder\n"
                   "and --solver, whose commands no shell sees. An encoder gets {n}, and writes to "
                   "{out} or\n"
                   "standard output; its formula is validated first. A solver's formula is {file}, "
                   "or else\n"
                   "standard input; its answer is {out}, or else standard output. Every answer is "
                   "checked,\n"
                   "and a wrong one exits 1. The limits are for each measurement; time defaults to "
                   "5 s. An\n"
                   "interrupted table is written too, marked as partial, but never over a file.",
        .example =
            "queensat compare --sizes 8,16 --amo product --encoder 'mine=python3 mine.py {n}'",
        .formats = COMPARE_FORMATS,
    },
    run,
};
