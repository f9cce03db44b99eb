/* Formulas, readings, models and diagnoses that never touch a file. */
#include "support/formulas.h"

#include <stdlib.h>
#include <string.h>

#define LITERALS(...) (const int32_t[]){__VA_ARGS__}, COUNT_OF(((const int32_t[]){__VA_ARGS__}))

static qs_error error;

static void assert_refused(qs_status status, const char *message)
{
    assert_int_equal(status, QS_BAD_ARGUMENT);
    assert_contains(error.message, message);
}

static void assert_literals(const qs_cnf *cnf, const int32_t *expected, size_t count)
{
    int32_t *found = calloc(count, sizeof *found);
    assert_int_equal(qs_cnf_literals(cnf, found, count), count);
    assert_memory_equal(found, expected, count * sizeof *found);
    free(found);
}

static qs_builder *new_builder(void)
{
    qs_builder *builder = NULL;
    assert_int_equal(qs_builder_new("mine", &builder, &error), QS_OK);
    return builder;
}

/* The board, or else the validation. It lasts until the next call. */
static const char *written(const qs_validation *validation, const qs_board *board,
                           const qs_board *problem, qs_format format)
{
    static char text[1 << 14];
    memset(text, 0, sizeof text);
    FILE *out = fmemopen(text, sizeof text - 1, "w");
    assert_int_equal(board ? qs_board_write(board, problem, format, out, &error)
                           : qs_validation_write(validation, format, out, &error),
                     QS_OK);
    fclose(out);
    return text;
}

TEST(clauses_come_back_in_their_own_numbers)
{
    qs_builder *builder = new_builder();
    qs_cnf *cnf = NULL;
    assert_int_equal(qs_builder_add(builder, LITERALS(70, -3, 70), &error), QS_OK);
    assert_int_equal(qs_builder_add(builder, NULL, 0, &error), QS_OK);
    assert_int_equal(qs_builder_add_all(builder, LITERALS(-70, 0, 3, 5, 0), &error), QS_OK);
    assert_int_equal(qs_builder_finish(&builder, 90, &cnf, &error), QS_OK);
    assert_null(builder);
    assert_literals(cnf, LITERALS(70, -3, 0, 0, -70, 0, 3, 5, 0));
    assert_int_equal(qs_cnf_variables(cnf), 90);
    int32_t few[2] = {0, 99};
    assert_int_equal(qs_cnf_literals(cnf, few, 1), 9);
    assert_int_equal(few[1], 99);
    qs_cnf_free(cnf);
}

TEST(a_bad_clause_is_named_and_spoils_the_formula)
{
    qs_builder *builder = new_builder();
    qs_cnf *cnf = NULL;
    assert_int_equal(qs_builder_add(builder, LITERALS(1), &error), QS_OK);
    assert_refused(qs_builder_add(builder, LITERALS(1, 0, 2), &error), "mine: clause 2 holds a 0");
    assert_refused(qs_builder_add(builder, LITERALS(1), &error), "clause 2 holds a 0");
    assert_refused(qs_builder_finish(&builder, 0, &cnf, &error), "clause 2 holds a 0");
    assert_null(cnf);

    builder = new_builder();
    assert_refused(qs_builder_add_all(builder, LITERALS(1, 0, 0, INT32_MIN, 0), &error),
                   "clause 3 holds -2147483648");
    qs_builder_free(builder);
    builder = new_builder();
    assert_refused(qs_builder_add_all(builder, LITERALS(1, 0, 2), &error),
                   "clause 2 does not end in 0");
    qs_builder_free(builder);
    builder = new_builder();
    assert_int_equal(qs_builder_add(builder, (int32_t[]){1}, SIZE_MAX, NULL), QS_TOO_LARGE);
    qs_builder_free(builder);
}

TEST(a_buffer_reads_as_a_file_does)
{
    qs_cnf *cnf = NULL;
    const char text[] = "p cnf 3 1\r\n1 -2 0\n3 0\n1 ? 0";
    assert_int_equal(qs_cnf_parse("text", text, strlen(text) - 5, NULL, &cnf, &error), QS_OK);
    assert_literals(cnf, LITERALS(1, -2, 0, 3, 0));
    assert_non_null(qs_cnf_form_fault(cnf));
    qs_cnf_free(cnf);
    assert_int_equal(qs_cnf_parse("text", text, strlen(text), NULL, &cnf, &error), QS_BAD_INPUT);
    assert_contains(error.message, "text:4: ");
    assert_int_equal(qs_cnf_parse(NULL, NULL, 0, NULL, &cnf, &error), QS_BAD_INPUT);
}

TEST(an_encoding_is_the_formula_of_its_export)
{
    qs_board *problem = make_board(30, "r2c5", "r1c1,r9c9");
    qs_options *options = qs_options_new();
    for (size_t i = 0; qs_amo_name(i); i++) {
        qs_cnf *built = NULL;
        qs_cnf *parsed = NULL;
        qs_options_set_amo(options, qs_amo_name(i));
        char *text = encoding_text(problem, qs_amo_name(i));
        assert_int_equal(qs_cnf_parse(NULL, text, strlen(text), NULL, &parsed, &error), QS_OK);
        assert_int_equal(qs_encode_cnf(problem, options, &built, &error), QS_OK);
        const size_t count = qs_cnf_literals(parsed, NULL, 0);
        int32_t *literals = calloc(count, sizeof *literals);
        qs_cnf_literals(parsed, literals, count);
        assert_literals(built, literals, count);
        assert_int_equal(qs_cnf_variables(built), qs_cnf_variables(parsed));
        assert_int_equal(qs_cnf_shown_variables(built), 900);
        free(literals);
        free(text);
        qs_cnf_free(built);
        qs_cnf_free(parsed);
    }
    qs_options_free(options);
    qs_board_free(problem);
}

TEST(an_encoding_keeps_its_problem)
{
    qs_board *problem = make_board(8, "b4", "a1,h8");
    qs_cnf *cnf = NULL;
    qs_validation *validation = NULL;
    assert_int_equal(qs_encode_cnf(problem, NULL, &cnf, &error), QS_OK);
    assert_int_equal(qs_validate(cnf, NULL, NULL, NULL, &validation, &error), QS_OK);
    assert_contains(written(validation, NULL, NULL, QS_FORMAT_TEXT),
                    "exact with given queen b4 and blocked squares h8,a1");
    qs_validation_free(validation);
    qs_cnf_free(cnf);
    qs_board_free(problem);
}

TEST(a_diagnosis_names_the_clause)
{
    static formula clauses;
    formula_encode(&clauses, 4, "pairwise");
    qs_builder *builder = NULL;
    assert_int_equal(qs_builder_new("<b>", &builder, &error), QS_OK);
    qs_builder_add_all(builder, LITERALS(1, -1, 0, -2, -8, 0), NULL);
    for (size_t i = 0; i < clauses.count; i++) {
        size_t length = 0;
        while (clauses.clauses[i][length] != 0)
            length++;
        qs_builder_add(builder, clauses.clauses[i], length, NULL);
    }
    qs_cnf *cnf = NULL;
    qs_validation *validation = NULL;
    assert_int_equal(qs_builder_finish(&builder, 0, &cnf, &error), QS_OK);
    assert_int_equal(qs_validate(cnf, NULL, NULL, NULL, &validation, &error), QS_OK);
    qs_cnf_free(cnf);
    assert_true(validation->by_clause);
    assert_contains(written(validation, NULL, NULL, QS_FORMAT_TEXT), "<b>: wrong (4x4");
    assert_contains(written(validation, NULL, NULL, QS_FORMAT_TEXT), "clause 2: -2 -8 0");
    assert_contains(written(validation, NULL, NULL, QS_FORMAT_SVG), "&#60;b&#62;: wrong");
    assert_contains(written(validation, NULL, NULL, QS_FORMAT_SVG), "solution to clause 2.");

    FILE *full = fopen("/dev/full", "w");
    assert_int_equal(qs_validation_write(validation, QS_FORMAT_TEXT, full, &error), QS_IO_ERROR);
    assert_int_equal(qs_board_write(validation->lost, NULL, QS_FORMAT_SVG, full, &error),
                     QS_IO_ERROR);
    assert_refused(qs_validation_write(validation, (qs_format)2, full, &error), "no such format");
    fclose(full);
    qs_validation_free(validation);
}

TEST(a_model_is_decoded_and_drawn)
{
    qs_board *problem = make_board(4, NULL, NULL);
    qs_board *board = NULL;
    qs_fault fault;
    assert_int_equal(
        qs_decode_model(LITERALS(15, 2, -1, 8, 9, 99), problem, NULL, &board, &fault, &error),
        QS_OK);
    assert_int_equal(fault.kind, QS_FAULT_NONE);
    assert_true(is_solution(board));
    assert_null(strchr(written(NULL, board, problem, QS_FORMAT_TEXT), '!'));
    qs_board_free(board);

    assert_int_equal(qs_decode_model(LITERALS(1, 6), problem, NULL, &board, &fault, &error), QS_OK);
    assert_string_equal(fault.reason, "a4 and b3 share a diagonal");
    assert_contains(written(NULL, board, problem, QS_FORMAT_TEXT), "!Q at fault");
    assert_contains(written(NULL, board, problem, QS_FORMAT_SVG), "\"#culprit\" x=\"1\" y=\"1\"");
    assert_contains(written(NULL, board, NULL, QS_FORMAT_SVG), "\"#given\" x=\"1\" y=\"1\"");
    qs_board *other = make_board(5, NULL, NULL);
    assert_refused(qs_board_write(board, other, QS_FORMAT_TEXT, stdout, &error), "size 5");
    qs_board_free(other);
    qs_board_free(board);

    assert_refused(qs_decode_model(LITERALS(1, 0), problem, NULL, &board, &fault, &error),
                   "literal 2 of the model is 0");
    assert_refused(qs_decode_model(LITERALS(3, -3), problem, NULL, &board, &fault, &error),
                   "variable 3 is both true and false");
    assert_null(board);
    qs_board_free(problem);
}

TEST(an_array_states_a_reading)
{
    qs_numbering *numbering = NULL;
    assert_refused(qs_numbering_from_literals(2, (int32_t[]){5, 6, 7, -6}, &numbering, &error),
                   "squares r1c2 and r2c2 share variable 6");
    assert_refused(qs_numbering_from_literals(2, (int32_t[]){5, 6, 0, 1}, &numbering, &error),
                   "square r2c1 has the literal 0");
    assert_int_equal(qs_numbering_from_literals(0, NULL, &numbering, &error), QS_BAD_ARGUMENT);
    assert_int_equal(qs_numbering_from_literals(2, (int32_t[]){5, -6, 7, 1}, &numbering, &error),
                     QS_OK);
    qs_board *problem = make_board(2, NULL, NULL);
    qs_board *board = NULL;
    qs_fault fault;
    assert_int_equal(qs_decode_model(LITERALS(-6, 7), problem, numbering, &board, &fault, &error),
                     QS_OK);
    assert_string_equal(fault.reason, "b2 and a1 share a diagonal");
    qs_board_free(board);
    qs_board_free(problem);
    qs_numbering_free(numbering);
}

TEST(options_are_set_by_name)
{
    qs_options *options = qs_options_new();
    qs_board *problem = make_board(8, NULL, NULL);
    qs_result *result = NULL;
    assert_int_equal(qs_options_set(options, "count", "unique", "yes", &error), QS_OK);
    assert_int_equal(qs_options_set(options, NULL, "unique", NULL, &error), QS_OK);
    assert_refused(qs_options_set(options, NULL, "uniqe", "no", &error), "did you mean unique?");
    assert_refused(qs_options_set(options, "encode", "unique", "no", &error),
                   "encode has no option");
    assert_refused(qs_options_set(options, "count", "threads", "many", &error), "whole number");
    assert_refused(qs_options_set(options, "dance", "threads", "1", &error), "the job cannot be");
    assert_int_equal(qs_count(problem, options, &result, &error), QS_OK);
    assert_int_equal(result->solutions, published_classes[8]);
    qs_result_free(result);
    qs_board_free(problem);
    qs_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clauses_come_back_in_their_own_numbers),
        cmocka_unit_test(a_bad_clause_is_named_and_spoils_the_formula),
        cmocka_unit_test(a_buffer_reads_as_a_file_does),
        cmocka_unit_test(an_encoding_is_the_formula_of_its_export),
        cmocka_unit_test(an_encoding_keeps_its_problem),
        cmocka_unit_test(a_diagnosis_names_the_clause),
        cmocka_unit_test(a_model_is_decoded_and_drawn),
        cmocka_unit_test(an_array_states_a_reading),
        cmocka_unit_test(options_are_set_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
