/* The options that vary an export, with every at-most-one encoding. */
#include "support/formulas.h"

#include "base/options.h"
#include "encode/problem_comments.h"

#include <stdlib.h>
#include <string.h>

/* Between them, these keep each group of symmetries that a board can have. */
static const struct {
    uint32_t size;
    const char *queens;
    const char *blocked;
} problems[] = {
    {1, NULL, NULL},          {2, NULL, NULL}, {3, NULL, NULL}, {4, NULL, NULL}, {5, NULL, NULL},
    {6, NULL, NULL},          {7, NULL, NULL}, {8, NULL, NULL}, {7, "d4", NULL}, /* all */
    {7, "b1", "a7"},                                                             /* none */
    {7, "d1", NULL},                                                             /* left to right */
    {7, "a4", NULL},                                                             /* top to bottom */
    {7, "a1", NULL},          /* the rising diagonal */
    {7, "b6", NULL},          /* the falling one */
    {7, NULL, "a1,g7"},       /* both diagonals */
    {7, NULL, "d1,d7"},       /* both middle lines */
    {7, "b1,f7", NULL},       /* the half turn, by queens */
    {7, NULL, "b1,f7"},       /* and by blocked squares */
    {8, NULL, "b1,h2,g8,a7"}, /* every turn */
};

typedef void (*case_fn)(const qs_board *problem, qs_options options);

static void try_every_case(case_fn try_case)
{
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        qs_board *problem = make_board(problems[i].size, problems[i].queens, problems[i].blocked);
        for (size_t amo = 0; qs_amo_name(amo); amo++)
            try_case(problem, (qs_options){.amo = qs_amo_name(amo), .threads = 1});
        qs_board_free(problem);
    }
}

/* The caller frees it. */
static char *export_text(const qs_board *problem, const qs_options *options)
{
    FILE *out = fopen(scratch_path(1), "w");
    assert_int_equal(qs_encode_as(problem, options, QS_EXPORT_DIMACS, out, NULL), QS_OK);
    fclose(out);
    return read_whole(scratch_path(1));
}

static qs_cnf *export_and_read(const qs_board *problem, const qs_options *options)
{
    char *text = export_text(problem, options);
    qs_cnf *cnf = NULL;
    assert_int_equal(qs_cnf_parse(NULL, text, strlen(text), NULL, &cnf, NULL), QS_OK);
    assert_null(qs_cnf_warning(cnf, 0));
    assert_null(cnf->form_fault);
    assert_int_equal(cnf->declared, cnf->formula.variable_count);
    free(text);
    return cnf;
}

static qs_verdict verdict_of(const qs_cnf *cnf, const qs_options *options)
{
    qs_validation *validation = NULL;
    assert_int_equal(qs_validate(cnf, NULL, NULL, options, &validation, NULL), QS_OK);
    const qs_verdict verdict = validation->verdict;
    qs_validation_free(validation);
    return verdict;
}

static void demand_rows(const qs_board *problem, qs_options options)
{
    qs_cnf *both = export_and_read(problem, &options);
    options.rows_only = true;
    qs_cnf *rows = export_and_read(problem, &options);
    assert_int_equal(qs_clause_count(&rows->formula),
                     qs_clause_count(&both->formula) - qs_board_size(problem));
    assert_int_equal(verdict_of(rows, &options), QS_EXACT);
    qs_cnf_free(rows);
    qs_cnf_free(both);
}

TEST(demanding_rows_drops_a_clause_for_each_column_and_stays_exact)
{
    try_every_case(demand_rows);
}

static uint64_t solutions_of(const qs_board *problem, bool unique)
{
    qs_result *result = NULL;
    const qs_options options = {.unique = unique, .threads = 1};
    assert_int_equal(qs_count(problem, &options, &result, NULL), QS_OK);
    const uint64_t solutions = result->solutions;
    qs_result_free(result);
    return solutions;
}

static uint64_t models_of(const qs_cnf *cnf)
{
    qs_result *result = NULL;
    assert_int_equal(qs_models(cnf, &(qs_options){.threads = 1}, NULL, NULL, &result, NULL), QS_OK);
    const uint64_t models = result->solutions;
    qs_result_free(result);
    return models;
}

/* Every class keeps a solution, and there are no more models than classes. */
static void break_symmetry(const qs_board *problem, qs_options options)
{
    const uint64_t classes = solutions_of(problem, true);
    assert_true(classes > 0 || problem->size == 2 || problem->size == 3);
    options.break_symmetry = options.up_to_symmetry = true;
    for (int rows_only = 0; rows_only <= 1; rows_only++) {
        options.rows_only = rows_only;
        qs_cnf *cnf = export_and_read(problem, &options);
        assert_int_equal(verdict_of(cnf, &options), QS_EXACT);
        assert_int_equal(models_of(cnf), classes);
        qs_cnf_free(cnf);
    }
}

TEST(breaking_symmetry_keeps_exactly_one_solution_of_each_class)
{
    try_every_case(break_symmetry);
}

TEST(the_squares_determine_the_chains)
{
    for (uint32_t size = 1; size <= 10; size++) {
        qs_board *problem = make_board(size, NULL, NULL);
        qs_cnf *cnf = export_and_read(problem, &(qs_options){.break_symmetry = true});
        qs_cnf_project(cnf, NULL, 0, NULL);
        assert_int_equal(qs_cnf_shown_variables(cnf), cnf->declared);
        assert_int_equal(models_of(cnf), published_classes[size]);
        qs_cnf_free(cnf);
        qs_board_free(problem);
    }
}

TEST(the_comments_tell_of_broken_symmetry)
{
    qs_board *problem = make_board(5, NULL, NULL);
    for (int broken = 0; broken <= 1; broken++) {
        const qs_options options = {.break_symmetry = broken};
        qs_cnf *read = export_and_read(problem, &options);
        qs_cnf *built = NULL;
        assert_int_equal(qs_encode_cnf(problem, &options, &built, NULL), QS_OK);
        assert_int_equal(qs_comments_break_symmetry(read), broken);
        assert_int_equal(qs_comments_break_symmetry(built), broken);
        assert_int_equal(models_of(built), solutions_of(problem, broken));
        qs_cnf_free(built);
        qs_cnf_free(read);
    }
    qs_cnf *later =
        read_cnf(scratch_text("c queensat format 2\nc queensat symmetry broken\n1 0\n"));
    assert_false(qs_comments_break_symmetry(later));
    qs_cnf_free(later);
    qs_board_free(problem);
}

/* The groups cover the clauses in order, and each quoted clause is on the line that it names. */
static void assert_lines_are_true(const char *text, const qs_cnf *cnf)
{
    unsigned long next = cnf->lines.items[0];
    for (const char *at = text; (at = strstr(at, " (line"));) {
        char *end = NULL;
        assert_int_equal(strtoul(strchr(at + 1, ' '), &end, 10), next);
        next = 1 + (*end == '-' ? strtoul(end + 1, NULL, 10) : next);
        at = end;
    }
    assert_int_equal(next, cnf->lines.items[cnf->lines.count - 1] + 1);
    const char *clause = text;
    unsigned long line = 1;
    for (const char *at = text; (at = strstr(at, "    line "));) {
        char *end = NULL;
        for (const unsigned long named = strtoul(at + strlen("    line "), &end, 10); line < named;
             line++)
            clause = strchr(clause, '\n') + 1;
        at = end + strlen(":  ");
        assert_memory_equal(at, clause, strcspn(clause, "\n"));
    }
}

static void annotate(const qs_board *problem, qs_options options)
{
    options.break_symmetry = options.rows_only = problem->size % 2 == 1;
    char *plain = export_text(problem, &options);
    options.annotate = true;
    char *text = export_text(problem, &options);
    const char *header = strstr(plain, "\np cnf");
    assert_memory_equal(text, plain, (size_t)(header - plain));
    assert_string_equal(strstr(text, "\np cnf"), header);

    qs_cnf *cnf = export_and_read(problem, &options);
    assert_int_equal(cnf->labels.count, 0);
    assert_int_equal(cnf->projection.count, qs_board_area(problem));
    assert_lines_are_true(text, cnf);
    qs_cnf_free(cnf);
    free(text);
    free(plain);
}

static void annotate_with_each_amo(uint32_t size, const char *queens, const char *blocked)
{
    qs_board *problem = make_board(size, queens, blocked);
    for (size_t amo = 0; qs_amo_name(amo); amo++)
        annotate(problem, (qs_options){.amo = qs_amo_name(amo)});
    qs_board_free(problem);
}

TEST(annotations_name_the_right_lines_and_change_nothing_else)
{
    annotate_with_each_amo(1, "a1", NULL);
    annotate_with_each_amo(4, NULL, NULL);                               /* quoted whole */
    annotate_with_each_amo(9, "e5", NULL);                               /* with examples */
    annotate_with_each_amo(6, "b1", "a1,a2,a3,a4,a5,a6,f1,f2,f3,f4,f5"); /* two lines of squares */
    qs_board *past_the_alphabet = make_board(27, "r2c3", "r1c1");
    annotate(past_the_alphabet, (qs_options){.amo = "product"});
    qs_board_free(past_the_alphabet);
}

TEST(annotations_say_what_the_clauses_mean)
{
    qs_board *problem = make_board(4, "b4", "c1");
    char *text = export_text(problem, &(qs_options){.annotate = true, .amo = "ladder"});
    static const char *const parts[] = {"c         a  b  c  d\nc    4 |  1  2  3  4\n",
                                        "c    1 | 13 14 15 16\n",
                                        "The column from b4 to b1 has a queen",
                                        "2 6 10 14 0     b4 or b3 or b2 or b1\n",
                                        "The diagonal from c4 to a2 has at most one queen",
                                        ", aux 17-19).\n",
                                        "-17 -2 0        not both aux 17 and b4\n",
                                        "-18 17 2 0      if aux 18 then aux 17 or b4\n",
                                        "A queen stands on b4",
                                        "No queen stands on c1",
                                        "-15 0           not c1\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(text, parts[i]);
    free(text);
    qs_board_free(problem);
}

TEST(a_request_that_cannot_be_met_writes_nothing)
{
    qs_board *problem = make_board(QS_MAX_SIZE, NULL, NULL);
    FILE *out = fopen(scratch_path(1), "w");
    qs_error error;
    assert_int_equal(qs_encode_as(problem, NULL, QS_EXPORT_SMT2 + 1, out, NULL), QS_BAD_ARGUMENT);
    assert_int_equal(
        qs_encode_as(problem, &(qs_options){.break_symmetry = true}, QS_EXPORT_DIMACS, out, &error),
        QS_TOO_LARGE);
    assert_contains(error.message, "breaking the symmetry");
    assert_int_equal(ftell(out), 0);
    fclose(out);
    qs_board_free(problem);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(demanding_rows_drops_a_clause_for_each_column_and_stays_exact),
        cmocka_unit_test(breaking_symmetry_keeps_exactly_one_solution_of_each_class),
        cmocka_unit_test(the_squares_determine_the_chains),
        cmocka_unit_test(the_comments_tell_of_broken_symmetry),
        cmocka_unit_test(annotations_name_the_right_lines_and_change_nothing_else),
        cmocka_unit_test(annotations_say_what_the_clauses_mean),
        cmocka_unit_test(a_request_that_cannot_be_met_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
