#include "cli/compare/columns.h"

#include "render/names.h"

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
    return (table_value){known && seconds >= 0 ? VALUE_SECONDS : VALUE_NONE, .seconds = seconds};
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

static table_value as_typed(variant_flag given)
{
    return (table_value){given.typed ? VALUE_WORDS : VALUE_NONE, .words = given.label,
                         .raw = given.typed};
}

static int widest_solver(const comparison_plan *plan)
{
    size_t widest = 0;
    for (size_t i = 0; i < plan->solvers.count; i++)
        if (widest < character_count(plan->solvers.items[i].label))
            widest = character_count(plan->solvers.items[i].label);
    return (int)widest;
}

table_cells cells_of(const comparison_table *table, const table_row *row)
{
    static const table_row blank;
    row = row ? row : &blank;
    const comparison_plan *plan = table->plan;
    const compared_solver *solver = &plan->solvers.items[row->solver];
    const table_value typed = {VALUE_WORDS, .words = solver->label, .raw = solver->name};
    const qs_profile *profile = &row->profile;
    const qs_trial *trial = &row->trial;

    const bool profiled = plan->wants_profiles;
    const bool outsiders = plan->solvers.count > 1;
    const bool sweeps = outsiders || !plan->board;
    const bool sized = profiled ? !profile->too_large : trial->variables > 0;
    const bool searched = row->solver == BUILT_IN && trial->solvable != QS_UNDECIDED;
    const bool listed = profiled && profile->all_seconds >= 0;
    /* Where text has no column for the status, the cells that a run left empty tell it. */
    const char *mark = sweeps || has_time(row) || searched ? NULL : run_status_name(row->status);

    /* clang-format off */
    return (table_cells){{
        {"size", "size", 4, sweeps, count_if(true, row->size)},
        {"encoding", "encoding", -11, true, words_if(true, plan->encodings.items[row->encoding])},
        {"solver", "solver", -widest_solver(plan), outsiders, typed},
        {"variables", "variables", 9, true, count_if(sized, profiled ? profile->variables : trial->variables)},
        {"clauses", "clauses", 10, true, count_if(sized, profiled ? profile->clauses : trial->clauses)},
        {"too_large", .value = boolean(row->status == RUN_TOO_LARGE)},
        {"verdict", "verdict", -12, profiled, words_if(profiled, verdict_name(profile->verdict))},
        {"one_to_one", "one-to-one", -10, profiled, truth(profile->one_to_one)},
        {"first_seconds", "first", 8, profiled, marked(seconds_if(profiled, profile->first_seconds), mark)},
        {"all_seconds", "all", 8, profiled, seconds_if(profiled, profile->all_seconds)},
        {"solutions", .value = count_if(listed, profile->solutions)},
        {"check", "check", -10, profiled, words_if(profiled, agreement_name(profile->check))},
        {"propagates", "propagates", -10, profiled, truth(profile->propagates)},
        {"status", "status", -13, sweeps, words_if(true, run_status_name(row->status))},
        {"cpu_seconds", "cpu", 9, sweeps, seconds_if(has_time(row), row->seconds)},
        {"decisions", "decisions", 10, true, marked(count_if(searched, trial->decisions), mark)},
        {"propagations", "propagations", 13, true, count_if(searched, trial->propagations)},
        {"partial", .value = boolean(is_partial(table))},
        {"note", .value = words_if(row->note != NULL, row->note)},
        {"demand", .value = words_if(true, plan->call->options->rows_only ? "rows" : "both")},
        {"board", .value = as_typed(plan->board_file)},
        {"diagonals", .value = as_typed(plan->diagonals)},
        {"queen", .value = as_typed(plan->queens)},
        {"block", .value = as_typed(plan->blocks)},
    }};
    /* clang-format on */
}
