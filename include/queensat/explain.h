/* Saying why a problem has no solution, and what a formula's variables and clauses stand for. */
#ifndef QUEENSAT_EXPLAIN_H
#define QUEENSAT_EXPLAIN_H

#include <queensat/encode.h>

/* The time that qs_explain_board spends on a reason when the options set no limit. */
#define QS_EXPLAIN_SECONDS 60

/* A row or a column. */
typedef struct qs_board_line {
    bool is_column;
    uint32_t index; /* from 0 */
} qs_board_line;

/* A step of propagation. Its line has one square left, which gets a queen; the last has none. */
typedef struct qs_deduction {
    qs_board_line line;
    qs_square queen; /* unused in the last step */
    const char *words;
} qs_deduction;

/* A solution, or a reason why there is none. Made by the library, which owns all it points to. */
typedef struct qs_explanation {
    const qs_board *problem;
    const qs_board *solution; /* or NULL, and only then are the other members set */

    /* With just these of the given queens and blocked squares, the lines cannot all have a queen.
     */
    const qs_board *reason;
    const qs_board_line *lines; /* none if the queens attack each other */
    size_t line_count;
    const char *words;

    /* Without any one queen or blocked square of the reason there is a solution, and without any
     * one line the others can have queens. This and the next are false only if time ran out. */
    bool minimal;
    bool rechecked; /* by a search that uses neither clauses nor PicoSAT */

    /* If propagation alone refutes the board: its steps, none of which can be spared. */
    const qs_deduction *steps;
    size_t step_count;
    const qs_board *steps_start; /* `reason` if that is enough for them, or else `problem` */
} qs_explanation;

/* Works on the calling thread. Running out of time once it is known that there is no solution is
 * QS_OK: see `minimal` and `rechecked`. QS_CHECK_FAILED if an answer fails its recheck. */
QS_API qs_status qs_explain_board(const qs_board *problem, const qs_options *options,
                                  qs_explanation **explanation, qs_error *error);
QS_API void qs_explanation_free(qs_explanation *explanation);

/* What to explain of a formula. With neither a line nor a variable, it is each kind of clause. */
typedef struct qs_formula_question {
    uint64_t line;    /* from 1, or 0. In a formula built in memory, the number of a clause. */
    int32_t variable; /* from 1, or 0 */
    /* The file's bytes, or NULL. Without them, a line has just the clauses that begin on it. */
    const char *bytes;
    size_t byte_count;
} qs_formula_question;

/* A clause in words. */
typedef struct qs_gloss {
    uint64_t line;       /* where it begins */
    const char *clause;  /* "-1 -10 0" */
    const char *meaning; /* "not a8 or not b7" */
    const char *words;   /* "At most one of a8 and b7 has a queen: they share a diagonal." */
    const char *kind;    /* "two squares of a diagonal are not both taken" */
    size_t alike;        /* the clauses that it stands for: all of its kind, or just itself */
} qs_gloss;

/* The answer to such a question. Made by the library, which owns all that it points to. */
typedef struct qs_glossary {
    const char *name; /* of the formula */
    bool by_clause;   /* it was built in memory, so its clauses have numbers, from 1, for lines */
    uint32_t size;
    const char *reading; /* the size and numbering, and where they came from */
    qs_reading_kind reading_kind;
    qs_reading_source reading_source;
    const char *doubt; /* how far the reading is a guess; NULL if it is none */

    /* By rows: the literals that put a queen on each square. NULL if the board is too large. */
    const char *const *grid;
    const qs_board *mentioned; /* has a queen on each square that the line or variable is about */

    const char *words; /* what the line holds, what the variable is, or what the formula has */
    const qs_gloss *clauses; /* on the line; else with the variable; else the first of each kind */
    size_t clause_count;
    bool is_overview; /* the last of those three */
} qs_glossary;

/* Reads the formula through the numbering; it proves nothing about either.
 * QS_BAD_ARGUMENT for a line or a variable that the formula does not have. */
QS_API qs_status qs_explain_formula(const qs_cnf *cnf, const qs_numbering *numbering,
                                    qs_formula_question question, const qs_options *options,
                                    qs_glossary **glossary, qs_error *error);
QS_API void qs_glossary_free(qs_glossary *glossary);

#endif
