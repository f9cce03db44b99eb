#include "encode/amo.h"

#include "base/option_table.h"

#include <queensat/encode.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    SMALL_GROUP = 4, /* up to here, recursion ends in pairs */
    COMMANDER_GROUP = 3,
    BIMANDER_GROUP = 2
};

static void store_clause(void *formula, qs_clause clause)
{
    qs_formula_add(formula, clause);
}

qs_clause_sink qs_sink_into(qs_formula *formula)
{
    return (qs_clause_sink){store_clause, formula, formula->variable_count};
}

static qs_variables fresh(qs_clause_sink *sink, qs_literal count)
{
    assert(count >= 0 && count <= INT32_MAX - sink->variable_count);
    sink->variable_count += count;
    return (qs_variables){sink->variable_count - count + 1, 1, count};
}

static qs_literal groups_of(qs_literal count, qs_literal group_size)
{
    return (count + group_size - 1) / group_size;
}

/* The last group may be short. */
static qs_variables group_at(qs_variables x, qs_literal index, qs_literal group_size)
{
    assert(index * group_size < x.count);
    const qs_literal left = x.count - index * group_size;
    return (qs_variables){qs_nth(x, index * group_size), x.step,
                          left < group_size ? left : group_size};
}

static void pairwise(qs_clause_sink *sink, qs_variables x)
{
    for (qs_literal i = 0; i < x.count; i++)
        for (qs_literal j = i + 1; j < x.count; j++)
            QS_EMIT(sink, -qs_nth(x, i), -qs_nth(x, j));
}

/* seen[i] is true if one of x[0] to x[i] is. */
static void count_along(qs_clause_sink *sink, qs_variables x, qs_variables seen)
{
    assert(seen.count == x.count - 1);
    for (qs_literal i = 0; i < seen.count; i++) {
        QS_EMIT(sink, -qs_nth(x, i), qs_nth(seen, i));
        if (i > 0)
            QS_EMIT(sink, -qs_nth(seen, i - 1), qs_nth(seen, i));
        QS_EMIT(sink, -qs_nth(seen, i), -qs_nth(x, i + 1));
    }
}

static void sequential(qs_clause_sink *sink, qs_variables x)
{
    count_along(sink, x, fresh(sink, x.count - 1));
}

/* seen[i] is true only then, so the squares determine it. */
static void ladder(qs_clause_sink *sink, qs_variables x)
{
    const qs_variables seen = fresh(sink, x.count - 1);
    count_along(sink, x, seen);
    QS_EMIT(sink, -seen.first, x.first);
    for (qs_literal i = 1; i < seen.count; i++)
        QS_EMIT(sink, -qs_nth(seen, i), qs_nth(seen, i - 1), qs_nth(x, i));
}

/* A true variable spells the number of its group in bits that all groups share. */
static void spell_groups(qs_clause_sink *sink, qs_variables x, qs_literal group_size)
{
    const qs_literal groups = groups_of(x.count, group_size);
    qs_literal width = 0;
    while (1 << width < groups)
        width++;
    const qs_variables bits = fresh(sink, width);
    for (qs_literal g = 0; g < groups; g++) {
        const qs_variables group = group_at(x, g, group_size);
        pairwise(sink, group);
        for (qs_literal i = 0; i < group.count; i++)
            for (qs_literal b = 0; b < width; b++)
                QS_EMIT(sink, -qs_nth(group, i), g >> b & 1 ? qs_nth(bits, b) : -qs_nth(bits, b));
    }
}

static void binary(qs_clause_sink *sink, qs_variables x)
{
    spell_groups(sink, x, 1);
}

static void bimander(qs_clause_sink *sink, qs_variables x)
{
    spell_groups(sink, x, BIMANDER_GROUP);
}

/* Each group has a commander that is true just when a member is; at most one commander is. */
static void commander(qs_clause_sink *sink, qs_variables x)
{
    while (x.count > SMALL_GROUP) {
        const qs_variables commanders = fresh(sink, groups_of(x.count, COMMANDER_GROUP));
        for (qs_literal g = 0; g < commanders.count; g++) {
            const qs_variables group = group_at(x, g, COMMANDER_GROUP);
            qs_literal some_member[COMMANDER_GROUP + 1] = {-qs_nth(commanders, g)};
            pairwise(sink, group);
            for (qs_literal i = 0; i < group.count; i++) {
                QS_EMIT(sink, -qs_nth(group, i), qs_nth(commanders, g));
                some_member[i + 1] = qs_nth(group, i);
            }
            sink->add(sink->context, (qs_clause){some_member, (size_t)group.count + 1});
        }
        x = commanders;
    }
    pairwise(sink, x);
}

/* The variables lie in a grid. A true one selects its row and column; at most one of each is. */
static void product(qs_clause_sink *sink, qs_variables x)
{
    if (x.count <= SMALL_GROUP) {
        pairwise(sink, x);
        return;
    }
    qs_literal width = 1;
    while (width * width < x.count)
        width++;
    const qs_variables rows = fresh(sink, groups_of(x.count, width));
    const qs_variables columns = fresh(sink, width);
    for (qs_literal i = 0; i < x.count; i++) {
        QS_EMIT(sink, -qs_nth(x, i), qs_nth(rows, i / width));
        QS_EMIT(sink, -qs_nth(x, i), qs_nth(columns, i % width));
    }
    product(sink, rows);
    product(sink, columns);
}

static const qs_amo encodings[] = {
    {"pairwise", pairwise, "Each pair of squares has a clause that keeps one of them empty."},
    {"sequential", sequential,
     "Each square but the last has an auxiliary variable. A queen on that square or an\n"
     "earlier one makes it true, and then the next square must be empty."},
    {"ladder", ladder,
     "Each square but the last has an auxiliary variable, which is true just when that\n"
     "square or an earlier one has a queen. Then the next square must be empty."},
    {"binary", binary,
     "The auxiliary variables are the bits of a number, lowest first. A queen sets\n"
     "them to her place, counted from zero, so two queens would disagree on some bit."},
    {"commander", commander,
     "The squares form groups of three, whose members are kept apart in pairs. An\n"
     "auxiliary variable, the commander, is true just when its group has a queen. The\n"
     "commanders are kept apart in the same way. Four or fewer need only pairs."},
    {"product", product,
     "The squares are laid out in a table, with an auxiliary variable for each of its\n"
     "rows and columns. A queen makes those of her cell true. The rows are kept apart\n"
     "in the same way, and so are the columns. Four or fewer need only pairs."},
    {"bimander", bimander,
     "The squares form pairs, and a clause keeps each pair apart. The auxiliary\n"
     "variables are the bits of a number, lowest first. A queen sets them to the place\n"
     "of her pair, counted from zero, so queens of two pairs would disagree."},
};

const char *qs_amo_name(size_t index)
{
    return index < sizeof encodings / sizeof *encodings ? encodings[index].name : NULL;
}

/* docs/encodings.md states these sizes, and scripts/bench has the measurements behind them. */
static const char *fastest(uint32_t size, qs_job job)
{
    const uint32_t largest_pairwise = job == QS_JOB_ALL_SOLUTIONS   ? 64
                                      : job == QS_JOB_FEW_SOLUTIONS ? 50
                                                                    : 30;
    const uint32_t largest_bimander = 300; /* past this, the size of the formula matters most */
    return size <= largest_pairwise   ? "pairwise"
           : size <= largest_bimander ? "bimander"
                                      : "product";
}

qs_status qs_amo_choose(const char *name, uint32_t size, qs_job job, const qs_amo **amo,
                        qs_error *error)
{
    if (!name || strcmp(name, "auto") == 0)
        name = fastest(size, job);
    char names[256] = "auto";
    for (size_t i = 0; qs_amo_name(i); i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "|%s", qs_amo_name(i));
    uint64_t index = 0;
    const qs_status status = qs_read_choice("the at-most-one encoding", name, names, &index, error);
    if (status == QS_OK)
        *amo = &encodings[index - 1];
    return status;
}
