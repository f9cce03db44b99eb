#include "cli/compare/columns.h"

#include "render/names.h"

#include <string.h>

static table_value words_if(bool known, const char *words)
{
    return (table_value){known ? VALUE_WORDS : VALUE_NONE, .words = words};
}

static table_value count_if(bool known, uint64_t count)
{
    return (table_value){known ? VALUE_COUNT : VALUE_NONE, .count = count};
}

static table_value seconds_if(bool known, double seconds)
{
    return (table_value){known && seconds >= 0 && isfinite(seconds) ? VALUE_SECONDS : VALUE_NONE,
                         .seconds = seconds};
}

static table_value marked(table_value value, const char *mark)
{
    value.mark = mark;
    return value;
}

static table_value boolean(bool value)
{
    return (table_value){VALUE_TRUTH, .count = value};
}

static table_value truth(qs_truth value)
{
    return value == QS_UNDECIDED ? (table_value){.kind = VALUE_NONE} : boolean(value == QS_YES);
}

static table_value as_typed(typed_text given)
{
    return (table_value){given.typed ? VALUE_WORDS : VALUE_NONE, .words = given.label,
                         .raw = given.typed};
}

formula_name name_formula(const comparison_plan *plan, const table_row *row)
{
    const compared_problem *problem = &plan->problems.items[row->problem];
    const char *encoding = plan->encodings.items[row->encoding].name.label;
    formula_name name;
    if (problem->label)
        snprintf(name.text, sizeof name.text, "%.80s%s%.40s", problem->label, encoding ? ", " : "",
                 encoding ? encoding : "");
    else
        snprintf(name.text, sizeof name.text, "size %u, %.40s", problem->size, encoding);
    return name;
}

static size_t wider(size_t width, const char *text)
{
    return text && character_count(text) > width ? character_count(text) : width;
}

static int widest_name(const command_list *list, size_t width)
{
    for (size_t i = 0; i < list->count; i++)
        width = wider(width, list->items[i].name.label);
    return (int)width;
}

static size_t widest_path(const comparison_plan *plan)
{
    size_t width = strlen("encoding");
    for (size_t i = 0; i < plan->problems.count; i++)
        width = wider(width, plan->problems.items[i].label);
    return width;
}

table_cells cells_of(const comparison_table *table, const table_row *row)
{
    static const table_row blank;
    row = row ? row : &blank;
    const comparison_plan *plan = table->plan;
    const qs_options *options = plan->call->options;
    const compared_problem *problem = &plan->problems.items[row->problem];
    const named_command *encoding = &plan->encodings.items[row->encoding];
    const named_command *solver = &plan->solvers.items[row->solver];
    const typed_text path = {problem->path, problem->label};
    const qs_profile *profile = &row->profile;

    const bool has_board = problem->board != NULL;
    const bool profiled = plan->wants_profiles;
    const bool outsiders = !is_built_in(&plan->solvers.items[plan->solvers.count - 1]);
    const bool counts = is_built_in(plan->solvers.items);
    const bool repeats = plan->repeats > 1;
    const bool sweeps = !profiled || plan->shuffles || plan->problems.count > 1 ||
                        plan->call->args.values[FLAG_SIZES];
    const bool searched = is_built_in(solver) && isfinite(row->medians[DECISIONS]);
    const bool answered = row->answer == RUN_SAT || row->answer == RUN_UNSAT;
    const bool listed = profiled && profile->all_seconds >= 0;
    /* Where text has no column for the status, the cells that a run left empty tell it. */
    const char *mark = sweeps || has_time(row) || searched ? NULL : run_status_name(status_of(row));

    /* clang-format off */
    return (table_cells){{
        {"size", "size", 4, sweeps && has_board, count_if(has_board, problem->size)},
        {"encoding", has_board ? "encoding" : "formula", -widest_name(&plan->encodings, has_board ? 11 : widest_path(plan)), true,
         as_typed(has_board ? encoding->name : path)},
        {"solver", "solver", -widest_name(&plan->solvers, strlen("solver")), outsiders, as_typed(solver->name)},
        {"variables", "variables", 9, true, count_if(row->is_built, row->variables)},
        {"clauses", "clauses", 10, true, count_if(row->is_built, row->clauses)},
        {"too_large", .value = boolean(row->answer == RUN_TOO_LARGE)},
        {"verdict", "verdict", -12, profiled || plan->has_encoders, words_if(row->is_validated, verdict_name(profile->verdict))},
        {"one_to_one", "one-to-one", -10, plan->wants_strength, truth(profile->one_to_one)},
        {"first_seconds", "first", 8, profiled, marked(seconds_if(profiled, profile->first_seconds), mark)},
        {"all_seconds", "all", 8, profiled, seconds_if(profiled, profile->all_seconds)},
        {"solutions", .value = count_if(listed, profile->solutions)},
        {"check", "check", -10, profiled, words_if(profiled, agreement_name(profile->check))},
        {"propagates", "propagates", -10, plan->wants_strength, truth(profile->propagates)},
        {"status", "status", -13, sweeps, words_if(true, run_status_name(status_of(row)))},
        {"cpu_seconds", "cpu", 9, sweeps, seconds_if(has_time(row), row->medians[SECONDS])},
        {"decisions", "decisions", 10, counts, marked(count_if(searched, searched ? (uint64_t)row->medians[DECISIONS] : 0), mark)},
        {"propagations", "propagations", 13, counts, count_if(searched, searched ? (uint64_t)row->medians[PROPAGATIONS] : 0)},
        {"partial", .value = boolean(is_partial(table))},
        {"note", .value = words_if(row->note != NULL, row->note)},
        {"demand", .value = words_if(has_board && is_built_in(encoding), options->rows_only ? "rows" : "both")},
        {"board", "board", -(int)widest_path(plan), has_board && path.typed && plan->problems.count > 1,
         as_typed(has_board ? path : (typed_text){0})},
        {"diagonals", .value = as_typed(plan->diagonals)},
        {"queen", .value = as_typed(plan->queens)},
        {"block", .value = as_typed(plan->blocks)},
        {"cpu_least", "least", 9, repeats, seconds_if(answered, row->least)},
        {"cpu_most", "most", 9, repeats, seconds_if(answered, row->most)},
        {"repeats", .value = count_if(true, plan->repeats)},
        {"timeouts", "timeouts", 9, repeats, count_if(!row->is_untimed, row->timeouts)},
        {"seed", .value = count_if(plan->shuffles, plan->seed)},
        {"time_limit", .value = seconds_if(true, plan->seconds)},
        {"memory_limit", .value = count_if(options->memory_limit > 0, options->memory_limit >> 20)},
        {"version", .value = words_if(true, qs_version())},
        {"processor", .value = words_if(true, plan->processor)},
        {"encoder_command", .value = as_typed(encoding->text)},
        {"solver_command", .value = as_typed(solver->text)},
    }};
    /* clang-format on */
}
