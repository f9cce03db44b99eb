#include "cnf/dialects.h"

#include "cnf/literal_text.h"

#include <string.h>

#define WEIGHTED_CLAUSES "weighted clauses (MaxSAT)"
#define KEEP_HARD_CLAUSES "keep the clauses that must hold, without weights"
#define XOR_CLAUSES "XOR clauses"
#define EXPAND_XOR "write each as ordinary clauses"

static void refuse(qs_reader *reader, const char *what, const char *mend)
{
    qs_reader_fail(reader, reader->line, "this file has %s, and only plain CNF can be read; %s",
                   what, mend);
}

/* How many literals the text starts with, counting any 0. */
static size_t count_literals(const char *text, qs_literal *last)
{
    size_t count = 0;
    for (qs_word word; qs_next_word(&text, "", &word) && qs_read_literal(word, last);)
        count++;
    return count;
}

void qs_refuse_top_weight(qs_reader *reader, uint64_t header_line)
{
    qs_reader_fail(reader, header_line,
                   "the header's third number does not count projected variables, so it is a top "
                   "weight and this file has " WEIGHTED_CLAUSES "; " KEEP_HARD_CLAUSES
                   ", and only two numbers in the header");
}

bool qs_accept_header(qs_reader *reader, const char **cursor)
{
    qs_word format;
    qs_next_word(cursor, "", &format);
    if (qs_word_is(format, "cnf"))
        return true;
    if (qs_word_is(format, "wcnf"))
        refuse(reader, WEIGHTED_CLAUSES, KEEP_HARD_CLAUSES ", under p cnf VARIABLES CLAUSES");
    else if (qs_word_is_among(format, "xcnf xnf"))
        refuse(reader, XOR_CLAUSES, EXPAND_XOR);
    else if (qs_word_is_among(format, "knf cnf+"))
        refuse(reader, "cardinality constraints", "encode each as clauses");
    else
        qs_reader_fail(reader, reader->line,
                       "this header is not that of plain CNF; expected p cnf VARIABLES CLAUSES");
    return false;
}

/* Whether the text is at least that many literals, and then 0. */
static bool is_clause(const char *text, size_t least)
{
    qs_literal last = 0;
    return count_literals(text, &last) > least && last == 0;
}

/* "x1 2 0" or "x 1 2 0". With one literal, "x1 0" is more likely a variable's name. */
static bool is_xor(qs_word first)
{
    return qs_lower(first.text[0]) == 'x' && is_clause(first.text + 1, first.length == 1 ? 1 : 2);
}

/* Cachet's "w 3 0.25". */
static bool is_literal_weight(qs_word first, const char *rest)
{
    qs_literal literal = 0;
    qs_word word;
    return qs_word_is(first, "w") && qs_next_word(&rest, "", &word) &&
           qs_read_literal(word, &literal) && qs_next_word(&rest, "", &word) &&
           strchr("0123456789.-", word.text[0]);
}

/* "* #variable= 4", or a line such as "+1 x1 +1 x2 >= 1 ;" or "min: +1 x1 ;". */
static bool is_opb(const char *line)
{
    if (strstr(line, "#variable="))
        return true;
    const char *variable = strchr(line, 'x');
    return variable && qs_is_digit(variable[1]) && strchr(variable, ';') &&
           (strchr(variable, '=') || strstr(line, "min:"));
}

static bool is_smt(qs_word first)
{
    static const char commands[][12] = {"(set-", "(declare-", "(define-", "(assert", "(check-sat"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strncmp(first.text, commands[i], strlen(commands[i])) == 0)
            return true;
    return false;
}

bool qs_refuse_dialect(qs_reader *reader, const char *line)
{
    const char *rest = line;
    qs_word first;
    qs_next_word(&rest, "", &first);
    if (is_xor(first))
        refuse(reader, XOR_CLAUSES, EXPAND_XOR);
    else if (qs_word_is_among(first, "a e") && is_clause(rest, 0))
        refuse(reader, "quantified variables (QDIMACS)",
               "use a QBF solver, or drop the a and e lines to leave every variable free");
    else if (qs_word_is(first, "h") && is_clause(rest, 0))
        refuse(reader, WEIGHTED_CLAUSES, KEEP_HARD_CLAUSES " and without their h");
    else if (is_literal_weight(first, rest))
        refuse(reader, "weighted literals (Cachet's w lines)",
               "drop those lines to count each model as 1");
    else if (is_opb(line))
        refuse(reader, "pseudo-Boolean constraints (OPB)", "encode them as clauses first");
    else if (is_smt(first))
        refuse(reader, "SMT-LIB commands", "have the solver write its clauses as DIMACS");
    else
        return false;
    return true;
}

bool qs_is_weight_comment(const char *text)
{
    return qs_skip_keywords(&text, "p weight") || qs_skip_keywords(&text, "t wmc") ||
           qs_skip_keywords(&text, "t pwmc");
}
