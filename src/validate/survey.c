#include "validate/survey.h"

#include <string.h>

typedef struct shape {
    qs_literals clauses;
    bool accepts_none; /* of the line's squares taken */
    bool accepts_each_one;
    bool rejects_each_two;
} shape;

/* QS_DIRECTIONS if the part's squares are not on one line. */
static qs_direction direction_of(const qs_subject *subject, const qs_part *part)
{
    const qs_literal *squares = part->variables.items;
    for (qs_direction direction = 0; part->squares >= 2 && direction < QS_DIRECTIONS; direction++) {
        const size_t line =
            qs_line_index(subject->size, qs_square_of(subject, squares[0]), direction);
        qs_literal on_it = 1;
        while (on_it < part->squares &&
               qs_line_index(subject->size, qs_square_of(subject, squares[on_it]), direction) ==
                   line)
            on_it++;
        if (on_it == part->squares)
            return direction;
    }
    return QS_DIRECTIONS;
}

/* Whether the part has every square of its line that the units leave possible. */
static bool covers_line(const qs_subject *subject, const qs_part *part, qs_direction direction)
{
    const qs_literal first = part->variables.items[0];
    const qs_ray forwards = qs_ray_from(subject->size, first, direction);
    /* Turning the board half round reverses the variables and keeps the direction. */
    const qs_literal start =
        subject->squares + 1 -
        qs_ray_from(subject->size, subject->squares + 1 - first, direction).last;
    qs_literal possible = 0;
    for (qs_literal square = start; square <= forwards.last; square += forwards.step)
        possible += subject->propagator.values[square] >= 0;
    return possible == part->squares;
}

static bool excludes_later_squares(qs_propagator *propagator, qs_literal queen, qs_literal squares)
{
    const size_t assigned = propagator->assigned;
    qs_literal other = qs_propagator_assume(propagator, queen) ? queen + 1 : squares + 1;
    while (other <= squares && propagator->values[other] < 0)
        other++;
    qs_propagator_undo(propagator, assigned);
    return other > squares;
}

static qs_status examine(const qs_part *part, shape *found, qs_pool *lasting)
{
    const qs_literals *clauses = &part->formula.literals;
    if (found->clauses.count == clauses->count &&
        memcmp(found->clauses.items, clauses->items, clauses->count * sizeof *clauses->items) == 0)
        return QS_OK;
    found->clauses.count = 0;
    for (size_t i = 0; i < clauses->count; i++)
        QS_PUSH(lasting, &found->clauses, clauses->items[i]);

    qs_pool pool = {.budget = lasting->budget};
    qs_propagator propagator;
    const bool usable =
        qs_propagator_init(&propagator, &part->formula, &pool) && !propagator.refuted;
    found->accepts_none =
        usable && qs_extends_greedily(&propagator, part->squares, (qs_clause){NULL, 0});
    found->accepts_each_one = found->rejects_each_two = usable;
    for (qs_literal queen = 1; usable && queen <= part->squares; queen++) {
        found->accepts_each_one &=
            qs_extends_greedily(&propagator, part->squares, (qs_clause){&queen, 1});
        found->rejects_each_two &= excludes_later_squares(&propagator, queen, part->squares);
    }
    return qs_pool_finish(&pool, qs_budget_check(pool.budget));
}

/* Several encodings keep neighbours apart by plain pairs, which belong to no part. */
static void add_plain_pairs(const qs_subject *subject, qs_part *part)
{
    const qs_literal_index *implied = &subject->propagator.implied;
    const qs_literal *squares = part->variables.items;
    for (qs_literal own = 0; own < part->squares; own++)
        for (uint32_t i = implied->begin[squares[own]]; i < implied->begin[squares[own] + 1]; i++) {
            const qs_literal excluded = -implied->entries[i];
            const bool is_later_square = excluded > squares[own] && excluded <= subject->squares;
            const qs_literal other =
                is_later_square
                    ? (qs_literal)qs_find_sorted(squares, (size_t)part->squares, excluded)
                    : -1;
            if (other >= 0)
                qs_formula_add(&part->formula,
                               (qs_clause){(const qs_literal[]){-own - 1, -other - 1}, 2});
        }
}

/* Examines the parts of one line together. `shapes` has the last seen for each number of squares.
 */
static qs_status survey_line(qs_survey *survey, size_t line, qs_clause heads, qs_part *part,
                             shape *shapes)
{
    const qs_subject *subject = survey->parts.subject;
    if (!qs_parts_extract(&survey->parts, heads, part))
        return QS_OUT_OF_MEMORY;
    add_plain_pairs(subject, part);
    shape *found = &shapes[part->squares];
    const qs_status status =
        part->formula.pool->failed ? QS_OUT_OF_MEMORY : examine(part, found, part->formula.pool);
    const qs_direction direction = qs_direction_of_line(subject->size, line);
    const bool never_empty =
        direction <= QS_DOWN_COLUMN && (uint32_t)part->squares == subject->size;
    for (size_t i = 0; i < heads.length; i++)
        survey->harmless[heads.literals[i]] =
            found->accepts_each_one && (found->accepts_none || never_empty);
    survey->guarded[line] = found->rejects_each_two && covers_line(subject, part, direction);
    return status;
}

static void sort_into_lines(qs_survey *survey, qs_part *part, qs_literals *heads_by_line)
{
    const qs_subject *subject = survey->parts.subject;
    for (qs_literal head = subject->squares + 1; head <= subject->formula.variable_count; head++) {
        if (survey->parts.first[head] == 0 ||
            !qs_parts_extract(&survey->parts, (qs_clause){&head, 1}, part))
            continue;
        const qs_direction direction = direction_of(subject, part);
        if (direction != QS_DIRECTIONS)
            QS_PUSH(part->formula.pool,
                    &heads_by_line[qs_line_index(
                        subject->size, qs_square_of(subject, part->variables.items[0]), direction)],
                    head);
    }
}

qs_status qs_survey_lines(qs_survey *survey, qs_subject *subject, qs_budget *budget)
{
    const qs_literal variables = subject->formula.variable_count;
    survey->harmless =
        qs_pool_alloc(&subject->pool, (size_t)variables + 1, sizeof *survey->harmless);
    survey->guarded =
        qs_pool_alloc(&subject->pool, qs_line_count(subject->size), sizeof *survey->guarded);
    if (!qs_parts_find(&survey->parts, subject, &subject->pool))
        return QS_OUT_OF_MEMORY;

    qs_pool pool = {.budget = budget};
    qs_part part = {.formula.pool = &pool};
    shape *shapes = qs_pool_alloc(&pool, (size_t)subject->size + 1, sizeof *shapes);
    qs_literals *heads_by_line =
        qs_pool_alloc(&pool, qs_line_count(subject->size), sizeof *heads_by_line);
    if (!pool.failed && !subject->propagator.refuted)
        sort_into_lines(survey, &part, heads_by_line);
    qs_status status = qs_pool_status(&pool);
    for (size_t line = 0; status == QS_OK && line < qs_line_count(subject->size); line++)
        if (heads_by_line[line].count > 0)
            status = survey_line(survey, line, qs_clause_of(&heads_by_line[line]), &part, shapes);
    return qs_pool_finish(&pool, status == QS_OUT_OF_TIME ? QS_OK : status);
}
