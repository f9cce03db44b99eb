#include "cli/grade/trials.h"

#include <queensat/limits.h>

#include <string.h>
#include <strings.h>

#define DEFAULT_SIZES "1-12"

enum {
    MOST_TRIALS = 10000
};

/* A board, a map and --size each allow one size only. */
static exit_status choose_sizes(const arguments *args, const expectation *stated, uint32_t *sizes,
                                size_t *count)
{
    char *const *values = args->values;
    const uint32_t fixed = stated->map ? qs_numbering_size(stated->map) : stated->layout.size;
    const bool is_own = values[FLAG_SIZES] && strcasecmp(values[FLAG_SIZES], "own") == 0;
    if (is_own && (states_constraint(args) || values[FLAG_SIZE_VARIABLE]))
        return console_error("--sizes own is for a board whose size the program chooses, so it "
                             "cannot go with %s; list the sizes",
                             states_constraint(args) ? "a count or another formula"
                                                     : "--size-variable");
    sizes[0] = is_own ? OWN_SIZE : fixed;
    *count = 1;
    if (!is_own && (fixed == 0 || values[FLAG_SIZES]) &&
        read_sizes(values[FLAG_SIZES] ? values[FLAG_SIZES] : DEFAULT_SIZES, sizes, count) !=
            EXIT_DONE)
        return EXIT_BAD_REQUEST;
    if (fixed != 0 && (*count > 1 || sizes[0] != fixed))
        return console_error("--%s is for size %u alone; drop it, or drop --sizes",
                             values[FLAG_BOARD] ? "board"
                             : values[FLAG_MAP] ? "map"
                                                : "size",
                             fixed);
    if (stated->constraint.other && *count > 1)
        return console_error("one formula fits one size; give that in --sizes, or put {n} in the "
                             "name, as in --against 'old/{n}.cnf'");
    return EXIT_DONE;
}

qs_status expectation_for(const invocation *call, const expectation *stated, trial asked,
                          expectation *sized, qs_error *error)
{
    *sized = (expectation){.layout = stated->layout};
    const qs_status status = asked.size == OWN_SIZE
                                 ? QS_OK
                                 : expectation_at_size(call, stated, asked.size, sized, error);
    sized->constraint.bound = asked.bound;
    return status;
}

static bool is_unsolvable(const qs_board *problem, const qs_options *limits)
{
    const qs_options options = {
        .limit = 1, .time_limit = QS_VALIDATE_SECONDS, .monitor = limits->monitor};
    qs_result *result = NULL;
    const bool has_none =
        qs_solve(problem, &options, NULL, NULL, &result, NULL) == QS_OK && result->solutions == 0;
    qs_result_free(result);
    return has_none;
}

static bool is_trivial(const invocation *call, const expectation *sized)
{
    if (!sized->problem)
        return constraint_allows_all(&sized->constraint) ||
               constraint_allows_none(&sized->constraint);
    return qs_board_size(sized->problem) < FIRST_TELLING_SIZE ||
           ((has_marks(&call->args) || call->args.values[FLAG_BOARD]) &&
            is_unsolvable(sized->problem, call->options));
}

static exit_status add_trial(trial_list *self, const invocation *call, const expectation *stated,
                             trial asked, qs_pool *pool)
{
    if (self->count == MOST_TRIALS)
        return console_error(
            "these sizes and bounds are past the limit of %d runs for a program; list fewer",
            MOST_TRIALS);
    expectation sized;
    qs_numbering *numbering = NULL;
    qs_error error;
    qs_status status = expectation_for(call, stated, asked, &sized, &error);
    if (status == QS_OK && self->count == 0 && sized.problem)
        warn_of_clash(sized.problem);
    if (status == QS_OK && sized.problem &&
        (sized.layout.row_stride != 0 || sized.layout.column_stride != 0))
        status = qs_numbering_new(sized.layout, &numbering, &error);
    asked.says_little = status == QS_OK && is_trivial(call, &sized);
    QS_PUSH(pool, self, asked);
    qs_numbering_free(numbering);
    sized_expectation_free(&sized);
    if (status != QS_OK)
        console_error("at size %u: %s (--sizes chooses the sizes)", asked.size, error.message);
    return pool->failed ? console_out_of_memory() : exit_status_of(status);
}

exit_status trials_read(trial_list *self, const invocation *call, const expectation *stated,
                        qs_pool *pool)
{
    uint32_t sizes[QS_MAX_SIZE];
    size_t count = 0;
    exit_status status = choose_sizes(&call->args, stated, sizes, &count);
    const constraint *demand = &stated->constraint;
    for (size_t i = 0; i < count; i++) {
        const uint32_t last = !demand->is_sweep         ? demand->bound
                              : demand->most < sizes[i] ? demand->most
                                                        : sizes[i];
        for (uint32_t bound = demand->bound; status == EXIT_DONE && bound <= last; bound++)
            status = add_trial(
                self, call, stated,
                (trial){.size = sizes[i], .bound = bound, .is_swept = demand->is_sweep}, pool);
    }
    return status == EXIT_DONE && self->count == 0
               ? console_error("each bound is above every size; give larger --sizes")
               : status;
}
