/* Reads claim.txt and model.aag, and leaves no number out of range for the formulas. */
#include "check.h"

#include <stdlib.h>

enum {
    FORMAT = 1,
    LARGEST_BOARD = 200
};

static void next_entry(text *in)
{
    do
        if (!next_line(in))
            reject_at(in, "the file ends too soon");
    while (word_is(in, "c"));
}

static void end_entry(text *in)
{
    expect_end_of_line(in);
    next_entry(in);
}

static void expect_word(const text *in, const char *word)
{
    if (!word_is(in, word))
        reject_at(in, "expected \"%s\", but found \"%.40s\"", word, in->word);
}

/* Appends them with their 0, and returns their number. */
static size_t read_literals(text *in, int32_t variables, list *to)
{
    const size_t start = to->count;
    do
        push(to, next_number(in, -variables, variables));
    while (to->items[to->count - 1] != 0);
    return to->count - start - 1;
}

static int32_t number_on_next_line(text *in, int32_t least, int32_t most)
{
    expect_end_of_line(in);
    if (!next_line(in))
        reject_at(in, "the file ends too soon");
    return word_as_number(in, least, most);
}

/* Returns the highest literal. Symbols and comments may follow the gates, and mean nothing here. */
static int32_t read_circuit(const char *path, claim *stated)
{
    text in = open_text(path);
    next_entry(&in);
    expect_word(&in, "aag");
    const int32_t last = next_number(&in, 0, MOST_VARIABLES);
    const int32_t inputs = stated->inputs = next_number(&in, 0, last);
    next_number(&in, 0, 0);
    const int32_t outputs = next_number(&in, 0, MOST_VARIABLES);
    next_number(&in, last - inputs, last - inputs);
    for (int32_t k = 1; k <= inputs; k++)
        number_on_next_line(&in, 2 * k, 2 * k);
    for (int32_t v = 1; v <= outputs; v++)
        push(&stated->outputs, number_on_next_line(&in, 0, 2 * last + 1));
    for (int32_t k = inputs + 1; k <= last; k++) {
        number_on_next_line(&in, 2 * k, 2 * k);
        push(&stated->gates, next_number(&in, 0, 2 * k - 1));
        push(&stated->gates, next_number(&in, 0, 2 * k - 1));
    }
    expect_end_of_line(&in);
    return 2 * last + 1;
}

static void read_problem(text *in, claim *stated)
{
    if (word_is(in, "board")) {
        stated->kind = BOARD;
        stated->size = next_number(in, 1, LARGEST_BOARD);
        next_word(in);
        stated->by_columns = word_is(in, "columns");
        expect_word(in, stated->by_columns ? "columns" : "rows");
        if (stated->size * stated->size != stated->inputs)
            reject_at(in, "the circuit has %d inputs, not one for each square", stated->inputs);
    } else if (word_is(in, "count")) {
        stated->kind = COUNT;
        stated->least = next_number(in, 0, stated->inputs + 1);
        stated->most = next_number(in, 0, stated->inputs);
    } else {
        expect_word(in, "reference");
        stated->kind = REFERENCE;
    }
    end_entry(in);
}

static void read_reading(text *in, claim *stated)
{
    expect_word(in, "inputs");
    next_number(in, stated->inputs, stated->inputs);
    end_entry(in);
    for (int32_t i = 0; i < stated->inputs; i++, end_entry(in)) {
        expect_word(in, "input");
        if (read_literals(in, (int32_t)stated->outputs.count, &stated->reading) != 1 &&
            stated->kind != BOARD)
            reject_at(in, "this input must be one literal");
    }
}

/* Whether each variable serves the squares of one row alone, or of one column. Otherwise two free
 * variables of any formula could pass for four solutions. */
static bool keeps_to_lines(const claim *stated, bool by_columns)
{
    int32_t *line_of = zeroed(stated->outputs.count + 1, sizeof *line_of);
    const int32_t *at = stated->reading.items;
    for (int32_t square = 0; square < stated->inputs; square++, at++) {
        const int32_t line = 1 + (by_columns ? square % stated->size : square / stated->size);
        for (; *at != 0; at++) {
            if (line_of[abs(*at)] != 0 && line_of[abs(*at)] != line)
                return false;
            line_of[abs(*at)] = line;
        }
    }
    return true;
}

/* With n - 1 sums, and no node added twice, the last node has each input below it once. */
static void read_tree(text *in, claim *stated)
{
    bool *is_added = zeroed(2 * (size_t)stated->inputs, sizeof *is_added);
    for (int32_t node = stated->inputs + 1; node < 2 * stated->inputs; node++, end_entry(in)) {
        expect_word(in, "sum");
        for (int side = 0; side < 2; side++) {
            const int32_t added = next_number(in, 1, node - 1);
            if (is_added[added])
                reject_at(in, "node %d is added twice", added);
            is_added[added] = true;
            push(&stated->sums, added);
        }
    }
}

static void read_reference(text *in, claim *stated, int32_t highest_literal)
{
    for (; word_is(in, "value") && stated->values.count < MOST_VARIABLES; end_entry(in))
        push(&stated->values, next_number(in, 0, highest_literal));
    for (size_t i = 0; i < stated->reading.count; i++)
        if ((size_t)abs(stated->reading.items[i]) > stated->values.count)
            reject_at(in, "input variable %d has no value", abs(stated->reading.items[i]));
    for (; word_is(in, "clause"); end_entry(in))
        read_literals(in, (int32_t)stated->values.count, &stated->reference);
}

claim read_claim(const char *folder, const dimacs *file)
{
    claim stated = {.inputs = 0};
    text in = open_text(path_in(folder, "claim.txt"));
    next_entry(&in);
    expect_word(&in, "queensat");
    next_word(&in);
    expect_word(&in, "certificate");
    if (next_number(&in, 0, INT32_MAX) != FORMAT)
        reject_at(&in, "this release knows only format %d", FORMAT);
    end_entry(&in);

    const int32_t highest_literal = read_circuit(path_in(folder, "model.aag"), &stated);
    if ((size_t)file->highest > stated.outputs.count)
        reject("the file has variable %d, but the circuit only %zu outputs", file->highest,
               stated.outputs.count);
    read_problem(&in, &stated);
    read_reading(&in, &stated);
    if (stated.kind == BOARD && !keeps_to_lines(&stated, false) && !keeps_to_lines(&stated, true))
        reject("%s: its reading gives one variable to several rows, so it is no board", in.path);
    for (; stated.kind == BOARD && (word_is(&in, "queen") || word_is(&in, "blocked"));
         end_entry(&in)) {
        const int32_t sign = word_is(&in, "queen") ? 1 : -1;
        push(&stated.marks, sign * next_number(&in, 1, stated.inputs));
    }
    if (stated.kind == COUNT)
        read_tree(&in, &stated);
    if (stated.kind == REFERENCE)
        read_reference(&in, &stated, highest_literal);
    expect_word(&in, "end");
    if (next_word(&in) || next_line(&in))
        reject_at(&in, "text follows \"end\"");
    return stated;
}
