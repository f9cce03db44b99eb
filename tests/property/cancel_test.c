/* Cancelling from another thread at random moments. A run ends as cancelled, or wholly right. */
#include "support/formulas.h"

#include "base/options.h"

#include <pthread.h>
#include <unistd.h>

typedef struct fuse {
    qs_monitor *monitor;
    uint32_t microseconds;
} fuse;

static void *cancel_later(void *context)
{
    const fuse *self = context;
    usleep(self->microseconds);
    qs_monitor_cancel(self->monitor);
    return NULL;
}

static formula clauses;

static qs_status run_job(unsigned job, const qs_cnf *cnf, const qs_options *options)
{
    const uint32_t size = job == 0 ? 14 : 10;
    qs_board *board = make_board(size, NULL, NULL);
    qs_result *result = NULL;
    qs_validation *validation = NULL;
    const qs_status status = job == 0   ? qs_count(board, options, &result, NULL)
                             : job == 1 ? qs_solve(board, options, NULL, NULL, &result, NULL)
                             : job == 2 ? qs_models(cnf, options, NULL, NULL, &result, NULL)
                                        : qs_validate(cnf, NULL, NULL, options, &validation, NULL);
    if (result) {
        assert_int_equal(result->complete, status == QS_OK);
        assert_in_range(result->solutions, status == QS_OK ? published_solutions[size] : 0,
                        published_solutions[size]);
        assert_true(status == QS_OK || result->check != QS_AGREES);
    } else {
        assert_true(validation ? status == QS_OK && validation->verdict == QS_EXACT
                               : status != QS_OK);
    }
    qs_validation_free(validation);
    qs_result_free(result);
    qs_board_free(board);
    return status;
}

TEST(a_cancelled_run_never_looks_complete)
{
    formula_encode(&clauses, 10, "ladder");
    qs_cnf *cnf = formula_read_back(&clauses);
    uint64_t seed = 1;
    unsigned cancelled = 0;
    for (unsigned round = 0; round < scaled(120); round++) {
        fuse lit = {qs_monitor_new(), random_below(&seed, 2U << random_below(&seed, 16))};
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, cancel_later, &lit), 0);
        const qs_status status = run_job(
            round % 4, cnf, &(qs_options){.monitor = lit.monitor, .threads = 1 + round % 3});
        assert_true(status == QS_OK || status == QS_CANCELLED);
        cancelled += status == QS_CANCELLED;
        pthread_join(thread, NULL);
        assert_int_equal(run_job(round % 4, cnf, &(qs_options){.monitor = lit.monitor}),
                         QS_CANCELLED);
        qs_monitor_free(lit.monitor);
    }
    assert_true(cancelled > 0);
    qs_cnf_free(cnf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_cancelled_run_never_looks_complete)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
