/* Deciding whether a formula encodes a problem, a count or another formula exactly. */
#ifndef QUEENSAT_VALIDATE_H
#define QUEENSAT_VALIDATE_H

#include <queensat/cnf.h>
#include <queensat/encode.h>

/* The time that qs_validate allows itself when the options set no limit. */
#define QS_VALIDATE_SECONDS 60

typedef enum qs_truth {
    QS_UNDECIDED = 0,
    QS_YES = 1,
    QS_NO = 2
} qs_truth;

typedef enum qs_verdict {
    QS_INCONCLUSIVE = 0,
    QS_EXACT = 1,
    QS_WRONG = 2
} qs_verdict;

/* A clause of the file that helps to reject a solution. */
typedef struct qs_culprit {
    uint64_t line;       /* or the number of the clause: see `by_clause` */
    const char *clause;  /* "-8 -17 0" */
    const char *meaning; /* "not h8 or not a6" */
} qs_culprit;

typedef enum qs_relation {
    QS_AT_MOST = 0,
    QS_AT_LEAST = 1,
    QS_EXACTLY = 2
} qs_relation;

typedef struct qs_literal_list {
    const int32_t *literals;
    size_t count;
} qs_literal_list;

typedef struct qs_strength {
    qs_truth one_to_one; /* each solution is exactly one model; up to symmetry, each that is kept */
    const char *ambiguity; /* why not, or NULL */

    /* For a count: from any values of some inputs, unit propagation finds each conflict and sets
     * each forced input. For a board: a queen makes the squares that it attacks false, or gives a
     * conflict. */
    qs_truth propagates;
    const char *weakness;          /* why not, or NULL */
    const qs_literal_list *assume; /* the same in literals; NULL also if the file has none for it */
    int32_t missed;                /* that should follow from those, or 0 for a conflict */
} qs_strength;

/* A verdict and its evidence. Made by the library, which owns all that it points to. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): new members go at the end */
typedef struct qs_validation {
    qs_verdict verdict;
    qs_truth sound;      /* no model is an invalid board */
    qs_truth complete;   /* every solution is a model */
    qs_board *problem;   /* that the formula was held against */
    const char *assumed; /* the size and numbering, and where they came from */

    /* If not sound; otherwise NULL. */
    qs_board *spurious;
    qs_fault fault;
    const char *mend;   /* the clause that rules this board out, as DIMACS */
    const char *advice; /* that, and the other gaps like it, in a sentence or two */
    uint64_t unguarded; /* attacking pairs found that no clause keeps apart */

    /* If not complete; otherwise NULL. */
    qs_board *lost;
    const qs_culprit *culprits;
    size_t culprit_count;
    bool minimal;      /* no culprit can be spared; false only if that was too hard to settle */
    const char *cause; /* one whose mend was tried, or NULL */

    /* On small boards, every solution is tried. */
    bool counted;
    uint64_t solutions;
    uint64_t kept;

    const char *flags; /* of the command, that would state what `cause` describes; or NULL */

    qs_reading_kind reading_kind;
    qs_reading_source reading_source;
    /* What is likely behind all that is wrong, or NULL. If the formula is for another size, or
     * is wrong however it is read, this may stand in place of witnesses, and both directions are
     * then left undecided. */
    const char *root_cause;
    const char *spurious_literals; /* the queens of each witness, in the file's own terms */
    const char *lost_literals;

    const char *name; /* of the formula */
    bool by_clause;   /* it was built in memory, so its clauses have numbers, from 1, for lines */
    bool up_to_symmetry;
    const char *strict_fault; /* the fault of form, if the options were strict; or NULL */

    /* Against a count or another formula there are no boards: `problem`, `spurious` and `lost` are
     * NULL, and each witness is its true inputs. For a board, these are 0. */
    size_t input_count;
    const qs_literal_list *spurious_inputs; /* NULL unless it is not sound */
    const qs_literal_list *lost_inputs;     /* NULL unless it is not complete */
    const char *reason;                     /* why the spurious inputs are no solution */
    const char *const *warnings;            /* about the inputs and the bound */
    size_t warning_count;

    const qs_strength *strength; /* if the option "strength" is set; otherwise NULL */

    const char *cut_short; /* why a wrong file may only lack its end, or NULL */

    /* The stable name of each slip that `root_cause` and `cause` describe, such as "rooks". */
    const char *const *causes;
    size_t cause_count;

    /* If it is exact but the certificate that the options ask for was not written: why. The status
     * is then QS_INCOMPLETE if none could be made, and otherwise that of the folder's fault. */
    const char *uncertified;
    qs_status certificate_status;
} qs_validation;

/* Finds the board among the variables: from queensat's own comments, the variables' names or the
 * clauses. What `stated` gives is taken as fact. QS_UNSURE if no reading is worth a try. */
QS_API qs_status qs_numbering_infer(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                                    qs_numbering **numbering, qs_error *error);

/* Turns an inferred numbering, if the clauses leave open which side is up, so that they agree with
 * the problem's given queens and blocked squares. qs_validate does so itself.
 * QS_BAD_ARGUMENT if the two differ in size. */
QS_API qs_status qs_numbering_orient(qs_numbering **numbering, const qs_cnf *cnf,
                                     const qs_board *problem, qs_error *error);

/* Decides soundness and completeness, on the calling thread. A NULL numbering is inferred. A NULL
 * problem is the one in queensat's own comments, or else the empty board. The time that it took to
 * infer the numbering counts towards the limit. Running out of time during the proof is QS_OK, with
 * a part undecided. QS_UNSURE if the verdict hangs on a guess, and QS_TURNED if on the option
 * "orientation"; QS_BAD_ARGUMENT if the problem and
 * the numbering differ in size. */
QS_API qs_status qs_validate(const qs_cnf *cnf, const qs_numbering *numbering,
                             const qs_board *problem, const qs_options *options,
                             qs_validation **validation, qs_error *error);

/* Likewise decides whether the formula has a model just when that many inputs are true, whatever
 * its other variables. The inputs are literals; NULL takes the formula's projection.
 * QS_BAD_ARGUMENT if that is empty, or two share a variable; QS_TOO_LARGE. */
QS_API qs_status qs_validate_count(const qs_cnf *cnf, qs_relation relation, uint32_t bound,
                                   const int32_t *inputs, size_t input_count,
                                   const qs_options *options, qs_validation **validation,
                                   qs_error *error);

/* The same for any number of true inputs from `least` to `most`. */
QS_API qs_status qs_validate_range(const qs_cnf *cnf, uint32_t least, uint32_t most,
                                   const int32_t *inputs, size_t input_count,
                                   const qs_options *options, qs_validation **validation,
                                   qs_error *error);

/* Likewise, whether it has a model for just the inputs that `other` has one for. The other
 * variables of each are its own. NULL inputs take the projection of either. */
QS_API qs_status qs_validate_against(const qs_cnf *cnf, const qs_cnf *other, const int32_t *inputs,
                                     size_t input_count, const qs_options *options,
                                     qs_validation **validation, qs_error *error);

QS_API void qs_validation_free(qs_validation *validation);

#endif
