/* Fails each allocation of a job in turn, PicoSAT's included. Every run must end in
 * QS_OUT_OF_MEMORY and free all that it took. */
#include "support/encoders.h"

#include "base/options.h"
#include "sat/arena.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* The jobs allocate on one thread at a time. */
static long countdown = -1;
static long outstanding;
static bool inside_picosat_too;

static bool is_next_to_fail(void)
{
    const bool fails = countdown >= 0 && countdown-- == 0;
    if (fails)
        errno = ENOMEM;
    return fails;
}

#define WRAPPED(type, name, ...)                                                                   \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type failing_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                     \
    type failing_##name(__VA_ARGS__)

static void *counted(void *memory)
{
    outstanding += memory != NULL;
    return memory;
}

WRAPPED(void *, malloc, size_t bytes)
{
    return is_next_to_fail() ? NULL : counted(real_malloc(bytes));
}

WRAPPED(void *, calloc, size_t count, size_t size)
{
    return is_next_to_fail() ? NULL : counted(real_calloc(count, size));
}

WRAPPED(void *, realloc, void *old, size_t bytes)
{
    if (is_next_to_fail())
        return NULL;
    outstanding += old == NULL;
    return real_realloc(old, bytes);
}

WRAPPED(void, free, void *memory)
{
    outstanding -= memory != NULL;
    real_free(memory);
}

WRAPPED(void *, qs_arena_alloc, qs_arena *arena, size_t bytes)
{
    return inside_picosat_too && is_next_to_fail() ? NULL : real_qs_arena_alloc(arena, bytes);
}

WRAPPED(void *, qs_arena_resize, qs_arena *arena, void *block, size_t old_bytes, size_t bytes)
{
    return inside_picosat_too && is_next_to_fail()
               ? NULL
               : real_qs_arena_resize(arena, block, old_bytes, bytes);
}

static qs_options options;
static qs_board *board;
static formula clauses;
static qs_error error;
static qs_verdict true_verdict;
static bool has_verdict; /* the true one, which may outlive a failure in another method */

static void fail_each_allocation(qs_status (*job)(void), bool in_picosat)
{
    options.threads = 1;
    inside_picosat_too = in_picosat;
    for (long allocation = 0;; allocation++) {
        const long before = outstanding;
        error.status = QS_OK;
        has_verdict = false;
        countdown = allocation;
        const qs_status status = job();
        const bool failed = countdown < 0;
        countdown = -1;
        const bool survived = failed && has_verdict;
        if (status != (failed && !survived ? QS_OUT_OF_MEMORY : QS_OK) ||
            (status != QS_OK && error.status != status) || outstanding != before)
            fail_msg("allocation %ld: status %d, %ld blocks leaked", allocation, status,
                     outstanding - before);
        if (!failed) {
            assert_true(allocation > 1);
            break;
        }
    }
    qs_board_free(board);
    board = NULL;
    options = (qs_options){0};
}

static qs_status solve(void)
{
    return qs_solve(board, &options, NULL, NULL, NULL, &error);
}

static qs_status count(void)
{
    unlink(scratch_path(1));
    return qs_count(board, &options, NULL, &error);
}

static qs_status merge(void)
{
    return qs_merge((const char *[]){scratch_path(1)}, 1, NULL, NULL, &error);
}

static qs_status read_board(void)
{
    qs_board *read = NULL;
    const qs_status status = qs_board_read(scratch_path(0), 0, NULL, &read, &error);
    qs_board_free(read);
    return status;
}

static bool go_on(void *context, const qs_board *decoded, const qs_fault *fault)
{
    (void)context, (void)decoded, (void)fault;
    return true;
}

static qs_status decode(void)
{
    qs_answer_claims claims;
    return qs_decode(scratch_path(0), &options, board, NULL, go_on, NULL, &claims, &error);
}

static qs_status on_file(bool validates)
{
    qs_cnf *cnf = NULL;
    qs_validation *validation = NULL;
    qs_status status = qs_cnf_read(scratch_path(0), &options, &cnf, &error);
    if (status == QS_OK)
        status = validates ? qs_validate(cnf, NULL, NULL, &options, &validation, &error)
                           : qs_models(cnf, &options, NULL, NULL, NULL, &error);
    has_verdict = validation && validation->verdict == true_verdict;
    qs_validation_free(validation);
    qs_cnf_free(cnf);
    return status;
}

static qs_status validate(void)
{
    return on_file(true);
}

static qs_status against(bool is_count)
{
    static const int32_t inputs[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    qs_cnf *cnf = NULL;
    qs_validation *validation = NULL;
    qs_status status = qs_cnf_read(scratch_path(0), &options, &cnf, &error);
    if (status == QS_OK)
        status = is_count ? qs_validate_count(cnf, QS_AT_MOST, 6, inputs, COUNT_OF(inputs),
                                              &options, &validation, &error)
                          : qs_validate_against(cnf, cnf, inputs, COUNT_OF(inputs), &options,
                                                &validation, &error);
    has_verdict = validation && validation->verdict == true_verdict;
    qs_validation_free(validation);
    qs_cnf_free(cnf);
    return status;
}

static qs_status against_count(void)
{
    return against(true);
}

static qs_status against_itself(void)
{
    return against(false);
}

static qs_status models(void)
{
    return on_file(false);
}

static qs_status build(qs_cnf **cnf)
{
    qs_builder *builder = NULL;
    qs_status status = qs_builder_new("built", &builder, &error);
    if (status != QS_OK)
        return status;
    qs_builder_add(builder, (const int32_t[]){7, 9}, 2, NULL);
    qs_builder_add_all(builder, (const int32_t[]){7, 0, -9, 0}, 4, NULL);
    return qs_builder_finish(&builder, 0, cnf, &error);
}

static qs_status in_memory(void)
{
    qs_cnf *cnfs[3] = {NULL};
    qs_numbering *numbering = NULL;
    qs_board *decoded = NULL;
    qs_validation *validation = NULL;
    qs_fault fault;
    FILE *out = fopen("/dev/null", "w");
    qs_status status = build(&cnfs[0]);
    if (status == QS_OK)
        status = qs_cnf_parse(NULL, "1 2 0", 5, NULL, &cnfs[1], &error);
    if (status == QS_OK)
        status = qs_encode_cnf(board, NULL, &cnfs[2], &error);
    if (status == QS_OK)
        status = qs_numbering_from_literals(1, (const int32_t[]){7}, &numbering, &error);
    if (status == QS_OK)
        status = qs_decode_model((const int32_t[]){1}, 1, board, NULL, &decoded, &fault, &error);
    for (qs_format format = QS_FORMAT_TEXT; status == QS_OK && format <= QS_FORMAT_SVG; format++)
        status = qs_board_write(decoded, board, format, out, &error);
    if (status == QS_OK)
        status = qs_validate(cnfs[0], numbering, NULL, &options, &validation, &error);
    if (status == QS_OK)
        status = qs_validation_write(validation, QS_FORMAT_TEXT, out, &error);
    has_verdict = status == QS_OK && validation->verdict == QS_EXACT;
    fclose(out);
    qs_validation_free(validation);
    qs_board_free(decoded);
    qs_numbering_free(numbering);
    for (size_t i = 0; i < 3; i++)
        qs_cnf_free(cnfs[i]);
    return status;
}

static qs_status pull(void)
{
    qs_stream *stream = NULL;
    qs_status status = qs_stream_solutions(board, &options, &stream, &error);
    const int32_t *columns = NULL;
    size_t size = 1;
    while (status == QS_OK && size > 0)
        status = qs_stream_next(stream, &columns, &size, &error);
    qs_stream_free(stream);
    return status;
}

TEST(working_in_memory_survives)
{
    board = make_board(1, "a1", NULL);
    fail_each_allocation(in_memory, true);
    board = make_board(4, NULL, "b4"); /* one solution, so the stream always needs just one batch */
    fail_each_allocation(pull, false);
}

TEST(solving_survives)
{
    board = make_board(5, NULL, NULL);
    options.amo = "sequential";
    fail_each_allocation(solve, true);
    board = make_board(8, NULL, NULL); /* enough solutions to be split */
    fail_each_allocation(solve, false);
    board = make_board(6, NULL, NULL);
    qs_options_set_shard(&options, 2, 3);
    fail_each_allocation(solve, false);
}

TEST(a_certificate_survives)
{
    board = make_board(5, NULL, NULL);
    options.certificate = scratch_path(2);
    fail_each_allocation(solve, true);
    assert_int_equal(chdir(scratch_path(2)), 0);
    assert_int_equal(
        unlink("blocked.cnf") | unlink("proof.drat") | chdir("/") | rmdir(scratch_path(2)), 0);
}

TEST(counting_survives)
{
    board = make_board(6, NULL, NULL);
    options.engine = QS_ENGINE_SAT;
    fail_each_allocation(count, true);
    for (qs_engine engine = QS_ENGINE_SAT; engine <= QS_ENGINE_BACKTRACK; engine++) {
        board = make_board(5, NULL, "c3");
        options = (qs_options){.engine = engine, .journal = scratch_path(1)};
        fail_each_allocation(count, false);
    }
    fail_each_allocation(merge, false);
    board = make_board(5, NULL, NULL);
    options = (qs_options){.cut = 2, .check = QS_CHECK_FULL, .journal = scratch_path(1)};
    fail_each_allocation(count, false);
    board = make_board(5, NULL, NULL);
    options = (qs_options){.cut = 2, .check = QS_CHECK_FULL, .shard = {true, 1, 2}};
    fail_each_allocation(count, false);
}

TEST(reading_survives)
{
    scratch_text("letting n = 4\nletting blocks = [[1,1]]\n");
    fail_each_allocation(read_board, false);
    scratch_text("Q.\n.x\n");
    fail_each_allocation(read_board, false);
    scratch_text("A title\np cnf 9 1\nc ind 1 2 9 0\n1 2 3 0\n-1 1000000\n");
    fail_each_allocation(models, true);
    scratch_text("v 2 8 9 15 0\n");
    for (qs_reading_kind kind = QS_READ_SQUARES; kind <= QS_READ_ORDER; kind++) {
        board = make_board(4, NULL, NULL);
        options.columns = kind;
        fail_each_allocation(decode, false);
    }
}

TEST(validating_survives)
{
    true_verdict = QS_WRONG;
    for (int structural = 0; structural <= 1; structural++) {
        formula_encode(&clauses, 5, "sequential");
        formula_remove(&clauses, 5); /* so a column may be empty, and then a row */
        formula_remove(&clauses, 0);
        ADD(&clauses, -26, -28, -32);
        ADD(&clauses, -27);
        qs_cnf_free(formula_read_back(&clauses));
        options.never_replay = structural;
        fail_each_allocation(validate, true);
    }
}

/* At most `bound` of the variables 1 to 12, by a sequential counter. */
static void write_counter(int bound)
{
    clauses.count = 0;
    clauses.variables = 12 + 12 * (bound + 1);
    for (int input = 1, row = 13; input <= 12; input++, row += bound + 1) {
        ADD(&clauses, -input, row);
        for (int j = 0; input > 1 && j <= bound; j++) {
            ADD(&clauses, -(row - bound - 1 + j), row + j);
            if (j > 0)
                ADD(&clauses, -input, -(row - bound - 2 + j), row + j);
        }
        ADD(&clauses, -(row + bound));
    }
    qs_cnf_free(formula_read_back(&clauses));
}

TEST(validating_a_constraint_survives)
{
    for (int bound = 5; bound <= 7; bound++) {
        write_counter(bound);
        true_verdict = bound == 6 ? QS_EXACT : QS_WRONG;
        options.strength = true;
        fail_each_allocation(against_count, false);
    }
    true_verdict = QS_EXACT;
    fail_each_allocation(against_itself, false);
}

TEST(finding_a_reading_survives)
{
    uint64_t seed = 1;
    true_verdict = QS_EXACT;
    formula_encode(&clauses, 5, "pairwise");
    scramble(&clauses, &seed, 50);
    shuffle(&clauses, &seed);
    qs_cnf_free(formula_read_back(&clauses));
    fail_each_allocation(validate, false);
    encode_columns(&clauses, 4, AT_MOST_WITH_LESS_THAN);
    qs_cnf_free(formula_read_back(&clauses));
    options = (qs_options){.columns = QS_READ_ORDER, .never_replay = true};
    fail_each_allocation(validate, false);
    scratch_text("p cnf 1 1\nc 1 q_0_0\n1 0\n");
    fail_each_allocation(validate, false);
}

static qs_status explain_board(void)
{
    qs_explanation *explanation = NULL;
    const qs_status status = qs_explain_board(board, &options, &explanation, &error);
    qs_explanation_free(explanation);
    return status;
}

static qs_formula_question question;

static qs_status explain_formula(void)
{
    qs_cnf *cnf = NULL;
    qs_numbering *numbering = NULL;
    qs_glossary *glossary = NULL;
    qs_status status = qs_cnf_parse(NULL, question.bytes, question.byte_count, NULL, &cnf, &error);
    if (status == QS_OK)
        status = qs_numbering_new((qs_layout){.size = 2}, &numbering, &error);
    if (status == QS_OK)
        status = qs_explain_formula(cnf, numbering, question, &options, &glossary, &error);
    qs_glossary_free(glossary);
    qs_numbering_free(numbering);
    qs_cnf_free(cnf);
    return status;
}

TEST(explaining_survives)
{
    const char *const problems[][2] = {
        {"b4", NULL}, {"a1", NULL}, {"b4,c3", NULL}, {"b4", "a2,c4"}};
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        board = make_board(4, problems[i][0], problems[i][1]);
        fail_each_allocation(explain_board, true);
    }
    static const char text[] = "p cnf 5 4\n1 2 0 -1\n-4 0 -1 5 0\n1 4 0\n";
    const qs_formula_question questions[] = {{.line = 3, .variable = 1}, {.variable = 5}, {0}};
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        question = questions[i];
        question.bytes = text;
        question.byte_count = sizeof text - 1;
        fail_each_allocation(explain_formula, false);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_survives),
        cmocka_unit_test(a_certificate_survives),
        cmocka_unit_test(counting_survives),
        cmocka_unit_test(reading_survives),
        cmocka_unit_test(validating_survives),
        cmocka_unit_test(finding_a_reading_survives),
        cmocka_unit_test(working_in_memory_survives),
        cmocka_unit_test(validating_a_constraint_survives),
        cmocka_unit_test(explaining_survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
