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

#endif
