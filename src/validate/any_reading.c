#include "validate/any_reading.h"

#include "backtrack/lister.h"
#include "sat/enumerate.h"

#include <inttypes.h>

enum {
    MOST_COUNTED = 5000,
    LARGEST_LISTED = 24 /* whose first solutions the lister finds at once */
};
#define COUNTING_SHARE 0.1 /* of the time */

/* As many as can be shown to exist, up to one more than `enough`. */
static uint64_t least_solutions(const qs_validation *validation, uint64_t enough,
                                const qs_budget *budget)
{
    if (validation->counted || validation->problem->size > LARGEST_LISTED)
        return validation->counted ? validation->solutions : validation->lost != NULL;
    qs_lister lister;
    qs_lister_init(&lister, validation->problem);
    uint64_t found = 0;
    for (qs_lister_event event; found <= enough && qs_budget_check(budget) == QS_OK &&
                                (event = qs_lister_next(&lister)) != QS_LISTER_FINISHED;)
        found += event == QS_LISTER_FOUND;
    return found;
}

/* The rules on squares alone need only clauses whose literals have one sign, while auxiliary
 * variables and columns as numbers mix the signs. */
static bool looks_like_squares_alone(const qs_cnf *cnf)
{
    size_t mixed = 0;
    for (size_t i = 0; i < qs_clause_count(&cnf->formula); i++) {
        const qs_clause clause = qs_clause_at(&cnf->formula, i);
        size_t negative = 0;
        for (size_t k = 0; k < clause.length; k++)
            negative += clause.literals[k] < 0;
        mixed += negative > 0 && negative < clause.length;
    }
    return 4 * mixed <= qs_clause_count(&cnf->formula);
}

static uint32_t fewest_variables(uint32_t size)
{
    uint32_t bits = 0;
    while (1U << bits < size)
        bits++;
    return size * bits;
}

static const char *fault_of_count(const qs_case *self, qs_judgement *judgement, uint64_t models,
                                  bool all, const qs_budget *budget)
{
    const qs_validation *validation = &judgement->shown;
    const uint64_t solutions = least_solutions(validation, models, budget);
    const uint64_t classes =
        self->options.up_to_symmetry ? (solutions + QS_SYMMETRIES - 1) / QS_SYMMETRIES : solutions;
    const bool only_squares = (size_t)self->cnf->declared == qs_board_area(validation->problem) &&
                              validation->reading_kind == QS_READ_SQUARES;
    if (all && models == 0 && solutions > 0)
        return "However it is read, it has no model, though the problem has solutions.";
    if (all && models < classes)
        return qs_pool_printf(&judgement->pool,
                              "However it is read, it has too few models: only %" PRIu64 ".",
                              models);
    if (validation->counted && (only_squares || solutions == 0) && models > solutions)
        return qs_pool_printf(&judgement->pool,
                              "In whatever order its variables are the squares, it has more models "
                              "than the problem's %" PRIu64 " solution%s.",
                              solutions, solutions == 1 ? "" : "s");
    return NULL;
}

qs_status qs_find_fault_under_any_reading(const qs_case *self, const qs_numbering *reading,
                                          qs_judgement *judgement, const char **fault)
{
    const qs_cnf *cnf = self->cnf;
    const qs_board *problem = judgement->shown.problem;
    const bool size_is_known =
        reading->confidence > QS_ASSUMED ||
        (reading->source == QS_FROM_NAMES ? reading->size > 3 : reading->source != QS_FROM_CLAUSES);
    *fault = NULL;
    if (!size_is_known && !looks_like_squares_alone(cnf))
        return QS_OK;
    if ((uint32_t)cnf->declared < fewest_variables(reading->size) &&
        problem->queen_count + problem->blocked_count == 0) {
        *fault = qs_pool_printf(&judgement->pool,
                                "However it is read, its %d variable%s too few for %u queens.",
                                cnf->declared, cnf->declared == 1 ? " is" : "s are", reading->size);
        return QS_OK;
    }

    qs_budget whole;
    qs_budget budget;
    qs_budget_init(&whole, &self->options);
    qs_budget_init_part(&budget, &whole, COUNTING_SHARE * self->options.time_limit);
    const qs_validation *shown = &judgement->shown;
    const uint64_t enough = shown->counted ? shown->solutions + 1 : MOST_COUNTED;
    uint64_t models = 0;
    const qs_status status =
        qs_count_models(&cnf->formula, cnf->formula.variable_count, enough, &budget, &models);
    const qs_literal unused =
        cnf->declared - cnf->formula.variable_count; /* each doubles the count */
    models <<= unused < 32 ? unused : 32;
    if (status == QS_OUT_OF_MEMORY || status == QS_CANCELLED)
        return status;
    *fault = fault_of_count(self, judgement, models, status == QS_OK && models < enough, &budget);
    /* On a board too large to count on, the rules are plain enough that an order would be found. */
    if (!*fault && !judgement->shown.counted && (size_t)cnf->declared == qs_board_area(problem) &&
        looks_like_squares_alone(cnf))
        *fault = "It has a variable for each square, and its clauses fit the rules in no order "
                 "that could be found.";
    return QS_OK;
}
