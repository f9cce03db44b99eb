/* From the flags of `explain --formula` to a glossary. */
#include "cli/explain/explain.h"

#include "base/reader.h"
#include "cli/run/expectation.h"

#include <stdlib.h>
#include <string.h>

/* A line's words need the file's text, and a pipe can be read only once. */
static qs_status read_with_text(const char *path, const qs_options *options, qs_cnf **cnf,
                                qs_formula_question *question, qs_pool *pool, qs_error *error)
{
    QS_LIST(char) text = {0};
    qs_reader reader;
    qs_reader_open(&reader, path, pool->budget, error);
    const char *name = qs_pool_printf(pool, "%s", reader.name);
    for (const char *line; !pool->failed && (line = qs_reader_next(&reader));) {
        const size_t length = strlen(line);
        if (QS_RESERVE(pool, &text, length + 1)) {
            *stpcpy(text.items + text.count, line) = '\n';
            text.count += length + 1;
        }
    }
    const qs_status status = qs_reader_close(&reader);
    if (status != QS_OK || pool->failed)
        return qs_with_message(error, status != QS_OK ? status : QS_OUT_OF_MEMORY);
    question->bytes = text.items ? text.items : "";
    question->byte_count = text.count;
    return qs_cnf_parse(name, question->bytes, text.count, options, cnf, error);
}

/* Given queens and blocked squares can settle which side of an inferred board is up. */
static qs_status find_numbering(const invocation *call, const qs_cnf *cnf, expectation *stated,
                                qs_error *error)
{
    qs_status status = qs_numbering_infer(cnf, stated->layout, call->options, &stated->map, error);
    if (status == QS_OK && !stated->problem) {
        status = qs_board_new(qs_numbering_size(stated->map), &stated->problem, error);
        status = status == QS_OK ? apply_marks(&call->args, stated->problem, error) : status;
    }
    return status == QS_OK ? qs_numbering_orient(&stated->map, cnf, stated->problem, error)
                           : status;
}

static void warn_of_missing_variables(const char *path, const qs_cnf *cnf,
                                      const qs_numbering *numbering)
{
    const uint32_t size = qs_numbering_size(numbering);
    int32_t highest = 0;
    for (qs_square at = {0, 0}; at.row < size; at.row++)
        for (at.column = 0; at.column < size; at.column++)
            if (highest < abs(qs_numbering_variable(numbering, at)))
                highest = abs(qs_numbering_variable(numbering, at));
    if (highest > qs_cnf_variables(cnf))
        console_warning("%s has too few variables for this reading at size %u: they end at %d, but "
                        "the squares need up to %d",
                        path, size, qs_cnf_variables(cnf), highest);
}

static exit_status gloss(const invocation *call, expectation *stated, qs_formula_question question,
                         qs_glossary **glossary)
{
    const char *path = call->args.values[FLAG_FORMULA];
    qs_budget budget;
    qs_budget_init(&budget, call->options);
    qs_pool pool = {.budget = &budget};
    qs_cnf *cnf = NULL;
    qs_error error;
    qs_status status = question.line != 0
                           ? read_with_text(path, call->options, &cnf, &question, &pool, &error)
                           : qs_cnf_read(path, call->options, &cnf, &error);
    for (size_t i = 0; cnf && qs_cnf_warning(cnf, i); i++)
        console_warning("%s: %s", path, qs_cnf_warning(cnf, i));
    if (status == QS_OK && !stated->map)
        status = find_numbering(call, cnf, stated, &error);
    if (status == QS_OK)
        warn_of_missing_variables(path, cnf, stated->map);
    if (status == QS_OK)
        status = qs_explain_formula(cnf, stated->map, question, call->options, glossary, &error);
    qs_cnf_free(cnf);
    qs_pool_release(&pool);
    return status != QS_UNSURE
               ? console_status(status, &error)
               : console_error("%s (see --map, --size, --columns, --first-var and the strides)",
                               error.message);
}

exit_status make_glossary(const invocation *call, qs_glossary **glossary)
{
    const arguments *args = &call->args;
    uint64_t line = 0;
    uint64_t variable = 0;
    *glossary = NULL;
    if (args->operand_count > 0)
        return console_error(
            "\"%s\" is one argument too many; with --formula, state a size as --size N",
            args->operands[0]);
    if (!flag_count(args, FLAG_LINE, UINT32_MAX, &line) ||
        !flag_count(args, FLAG_VARIABLE, INT32_MAX, &variable))
        return EXIT_BAD_REQUEST;
    expectation stated;
    exit_status status = expectation_read(&stated, args, call->options);
    if (status == EXIT_DONE)
        status =
            gloss(call, &stated, (qs_formula_question){.line = line, .variable = (int32_t)variable},
                  glossary);
    expectation_free(&stated);
    return status;
}
