/* A formula as a file gave it. Its variables are renumbered from 1, in their order, so that memory
 * follows the size of the file and not the size of its numbers. */
#ifndef QS_CNF_CNF_H
#define QS_CNF_CNF_H

#include "cnf/formula.h"

#include <queensat/cnf.h>

/* What follows "c queensat" in a comment. */
typedef struct qs_comment {
    const char *text;
    uint64_t line;
} qs_comment;

/* A name that the file gives to one of its literals, by a comment or by writing its clauses so. */
typedef struct qs_label {
    qs_literal literal; /* in the file's numbers */
    const char *name;
} qs_label;

typedef QS_LIST(qs_label) qs_labels;

/* Signs of slips in writing the file. A line is 0 if there is none. */
typedef struct qs_slips {
    uint64_t zero_line;     /* the first where 0 or -0 seems to be meant as a variable */
    uint64_t unclosed_line; /* the first that seems to hold a whole clause but for its 0 */
} qs_slips;

struct qs_cnf {
    qs_pool pool; /* holds this structure too */
    const char *name;
    qs_formula formula;
    qs_literals numbers;     /* the file's number for each variable; [0] is 0 */
    QS_LIST(uint32_t) lines; /* where each clause begins */
    bool is_built;           /* in memory, so that its lines are the numbers of the clauses */
    qs_literal declared;     /* the header's count, or the highest number if that is more */
    bool projected;
    qs_literals projection; /* in the file's numbers, sorted */
    QS_LIST(qs_comment) comments;
    QS_LIST(const char *) warnings;
    const char *form_fault; /* the first for which real solvers reject the file, or NULL */
    const char *cut_short;  /* why it may lack its end, or NULL */
    const char *not_whole;  /* that or why it may be two formulas, with the mend; or NULL */
    uint64_t not_whole_line;
    qs_slips slips;
    qs_labels labels;
    bool has_named_clauses; /* then variable v has the label at v - 1 */
};

/* An empty formula, or NULL. */
qs_cnf *qs_cnf_new(const char *name, qs_budget *budget);

/* Renumbers clauses that were added in the file's numbers, and drops repeated literals.
 * QS_TOO_LARGE, with no message, past QS_MAX_VARIABLES. */
qs_status qs_cnf_renumber(qs_cnf *cnf);

/* The same, for clauses that came from no file, and with a message. */
qs_status qs_cnf_finish_built(qs_cnf *cnf, qs_error *error);

/* Appends the pair of a name and a literal that the text holds, as in "47 q_0_0" or "q[1][2] = 9",
 * or each pair of a {dictionary}, and nothing for prose. The literal may be 0. Running out of
 * memory shows on the pool. */
void qs_read_labels(const char *text, qs_labels *labels, qs_pool *pool);

/* The name of the variable with this number of the file, or NULL. */
const char *qs_cnf_name_of(const qs_cnf *cnf, qs_literal number);

/* The variable for a number of the file, or 0 if it occurs in no clause. */
qs_literal qs_cnf_variable(const qs_cnf *cnf, qs_literal number);

/* The formula's literal for one of the file, or 0 if it occurs in no clause. */
static inline qs_literal qs_cnf_literal(const qs_cnf *cnf, qs_literal number)
{
    return number == 0 ? 0 : qs_with_sign(qs_cnf_variable(cnf, qs_variable(number)), number);
}

#endif
