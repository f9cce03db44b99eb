/* What one line of a program's output looks like, taken by itself. */
#ifndef QS_CLI_GRADE_OUTPUT_LINE_H
#define QS_CLI_GRADE_OUTPUT_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum line_kind {
    LINE_NEUTRAL, /* blank, or a comment that starts with c */
    LINE_REMARK,  /* a comment that starts with #, % or // */
    LINE_HEADER,
    LINE_NUMBERS,
    LINE_BOARD_ROW, /* such as "0 0 1 0" */
    LINE_DOUBTFUL,  /* may be a damaged clause, or one with text beside it */
    LINE_CHATTER
} line_kind;

typedef struct output_line {
    line_kind kind;
    const char *start; /* of the part that may belong to the formula, after any prompt */
    size_t length;
    uint64_t promised; /* by a header: the clauses, or UINT64_MAX if it does not say */
    bool is_bare;      /* a header with nothing after its counts */
    uint64_t numbers;  /* the rest are of the part's leading numbers */
    uint64_t zeros;
    bool is_whole;  /* they are clauses, each with a literal and its closing 0 */
    bool is_closed; /* the last is 0 */
    bool has_negative;
    bool is_placement; /* they may be a solution, as "2 4 1 3" or "3 1 4 2 0" */
    bool needs_prompt; /* they are a clause only if the words before them are a prompt */
} output_line;

output_line classify_line(const char *text);

#endif
