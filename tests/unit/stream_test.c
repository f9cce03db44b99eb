/* Pulling solutions and models one at a time. */
#include "support/formulas.h"

#include <string.h>

static qs_error error;
static const int32_t *values;
static size_t count;

static bool comes_next(void *stream, const uint32_t *columns, uint32_t size)
{
    return qs_stream_next(stream, &values, &count, &error) == QS_OK && count == size &&
           memcmp(values, columns, size * sizeof *columns) == 0;
}

static uint64_t drain(qs_stream *stream, qs_status end)
{
    uint64_t items = 0;
    while (qs_stream_next(stream, &values, &count, &error) == QS_OK && values)
        items++;
    assert_true(qs_stream_wait(stream, 0));
    assert_int_equal(qs_stream_next(stream, &values, &count, &error), end);
    assert_null(values);
    qs_stream_free(stream);
    return items;
}

TEST(solutions_come_as_from_a_callback)
{
    qs_board *problem = make_board(11, NULL, NULL); /* more than a batch holds */
    qs_options *options = qs_options_new();
    qs_stream *stream = NULL;
    assert_int_equal(qs_stream_solutions(problem, NULL, &stream, &error), QS_OK);
    qs_options_set_engine(options, QS_ENGINE_BACKTRACK);
    assert_int_equal(qs_solve(problem, options, comes_next, stream, NULL, NULL), QS_OK);
    assert_int_equal(drain(stream, QS_OK), 0);
    qs_options_free(options);
    qs_board_free(problem);
}

TEST(models_come_even_without_variables)
{
    for (int32_t variables = 0; variables <= 14; variables += 14) {
        qs_builder *builder = NULL;
        qs_cnf *cnf = NULL;
        qs_stream *stream = NULL;
        assert_int_equal(qs_builder_new(NULL, &builder, &error), QS_OK);
        assert_int_equal(qs_builder_finish(&builder, variables, &cnf, &error), QS_OK);
        assert_int_equal(qs_stream_models(cnf, NULL, &stream, &error), QS_OK);
        assert_int_equal(drain(stream, QS_OK), 1 << variables);
        qs_cnf_free(cnf);
    }
}

TEST(an_endless_search_can_be_dropped_or_cancelled)
{
    qs_board *problem = make_board(20, NULL, NULL);
    qs_options *options = qs_options_new();
    qs_monitor *monitor = qs_monitor_new();
    qs_options_set_monitor(options, monitor);
    for (int cancels = 0; cancels <= 1; cancels++) { /* so dropping leaves the monitor usable */
        qs_stream *stream = NULL;
        assert_int_equal(qs_stream_solutions(problem, options, &stream, &error), QS_OK);
        while (!qs_stream_wait(stream, 1))
            continue;
        assert_int_equal(qs_stream_next(stream, &values, &count, &error), QS_OK);
        assert_int_equal(count, 20);
        if (cancels) {
            qs_monitor_cancel(monitor);
            drain(stream, QS_CANCELLED);
        } else {
            qs_stream_free(stream);
        }
    }
    assert_true(qs_monitor_solutions(monitor) > 0);
    qs_monitor_free(monitor);
    qs_options_free(options);
    qs_board_free(problem);
}

TEST(the_result_comes_with_the_end)
{
    qs_board *problem = make_board(6, NULL, NULL);
    qs_options *options = qs_options_new();
    for (uint64_t limit = 0; limit <= 1; limit++) {
        qs_options_set_limit(options, limit);
        qs_stream *stream = NULL;
        assert_int_equal(qs_stream_solutions(problem, options, &stream, &error), QS_OK);
        do {
            assert_null(qs_stream_result(stream));
            assert_int_equal(qs_stream_next(stream, &values, &count, &error), QS_OK);
        } while (values);
        const qs_result *result = qs_stream_result(stream);
        assert_int_equal(result->solutions, limit ? 1 : 4);
        assert_int_equal(result->complete, !limit);
        assert_int_equal(result->check, QS_AGREES);
        assert_int_equal(result->checked, limit ? QS_CHECKED_BOARDS : QS_CHECKED_TOTAL);
        qs_stream_free(stream);
    }
    qs_options_free(options);
    qs_board_free(problem);
}

TEST(a_failure_is_no_end)
{
    qs_board *problem = make_board(8, NULL, NULL);
    qs_options *options = qs_options_new();
    qs_stream *stream = NULL;
    qs_options_set_amo(options, "produce");
    assert_int_equal(qs_stream_solutions(problem, options, &stream, &error), QS_OK);
    qs_options_free(options);
    assert_int_equal(drain(stream, QS_BAD_ARGUMENT), 0);
    assert_contains(error.message, "product");
    qs_board_free(problem);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solutions_come_as_from_a_callback),
        cmocka_unit_test(models_come_even_without_variables),
        cmocka_unit_test(an_endless_search_can_be_dropped_or_cancelled),
        cmocka_unit_test(the_result_comes_with_the_end),
        cmocka_unit_test(a_failure_is_no_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
