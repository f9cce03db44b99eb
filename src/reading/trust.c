/* When a guessed reading may condemn a file.
 *
 * `exact` is a proof under any reading, but a correct file looks wrong under every reading except
 * its own. So a guess must earn the right to say `wrong`, in two steps. First the clauses, or some
 * models, give it a confidence. Then the faults found under it are weighed: the lower the
 * confidence, the less they may resemble those of a correct file that is misread. */
#include "reading/trust.h"

#include <math.h>

enum {
    SMALLEST_TELLING_SIZE = 4, /* below it, patterns come by chance */
    LARGEST_ILLUSION = 5,      /* the largest board that a tiny formula's gates pass for */
    CHANCE_SOLUTIONS = 2,      /* so few can survive a wrong order */
    LONG_DIAGONALS = 2,        /* a clause for each is a slip, and no sign of misreading */
    LINES_PER_FOREIGN_LINE = 4 /* so many true lines excuse one more that is foreign */
};

#define ONE_HIDDEN_IN 2          /* attacks are evidence only if most squares were probed */
#define PLACING_ONE_HIDDEN_IN 10 /* and they place the squares only if nearly all were */

/* Shares of the attacking pairs of one kind that the formula excludes. */
#define ALL (1 - 1e-9)             /* but for rounding in the sample's weights */
#define MAJORITY 0.51              /* the file means to have that rule, even if it has gaps */
#define ROOK_SHARE 0.85            /* rows and columns are known, though not their order */
#define PLACING_STRAIGHT_SHARE 0.9 /* they are known without clauses that spell them */
#define PLACING_DIAGONAL_SHARE 0.4 /* under half, since one direction fixes the order */

/* Strays are harmless pairs that the formula excludes. */
#define FEW_STRAYS 0.02      /* of the harmless pairs: no more than a slip makes */
#define MOST_STRAYS 0.25     /* of the harmless pairs: with more, attacks match by chance */
#define SCRAMBLED_SHARE 0.15 /* of the diagonal pairs: more suggests another order */

bool qs_size_is_telling(uint32_t size)
{
    return size >= SMALLEST_TELLING_SIZE;
}

static bool guards(const qs_fit *fit, qs_attack_kind kind, double share)
{
    return fit->attacked[kind] > 0 && fit->excluded[kind] >= share * fit->attacked[kind];
}

/* One of rows and columns needs no guard if the other has both a guard and a clause. */
bool qs_fit_is_perfect(const qs_fit *fit)
{
    const int straight = guards(fit, QS_ROWS, ALL) + guards(fit, QS_COLUMNS, ALL);
    return qs_size_is_telling(fit->size) && fit->strays == 0 && fit->foreign_lines == 0 &&
           fit->hidden == 0 && guards(fit, QS_DIAGONALS, ALL) &&
           straight + (fit->lines >= fit->size) >= 2;
}

/* Many diagonal pairs unguarded and as many harmless pairs forbidden: the squares are in another
 * order. */
static bool is_scrambled(const qs_fit *fit)
{
    const double diagonal = fit->attacked[QS_DIAGONALS];
    return fmin(diagonal - fit->excluded[QS_DIAGONALS], fit->strays) > SCRAMBLED_SHARE * diagonal;
}

qs_confidence qs_fit_confidence(const qs_fit *fit)
{
    const bool telling = qs_size_is_telling(fit->size);
    const int guarded = guards(fit, QS_ROWS, MAJORITY) + guards(fit, QS_COLUMNS, MAJORITY) +
                        guards(fit, QS_DIAGONALS, MAJORITY);
    /* A circuit has many long clauses, and some can always be picked that look like rows. */
    const bool lines_tell = telling && fit->twins == 0 && (fit->by_rule || !fit->has_auxiliary) &&
                            (guarded > 0 || fit->other_long <= fit->lines);
    const bool by_lines =
        fit->lines >= 2 && fit->lines + 1 >= fit->size && (lines_tell || guarded >= 2);
    const bool by_attacks = telling && guarded >= 2 && fit->strays <= MOST_STRAYS * fit->harmless &&
                            ONE_HIDDEN_IN * fit->hidden < fit->size * fit->size;
    const uint32_t stray_lines =
        !telling ? 0 : LONG_DIAGONALS + fit->lines / LINES_PER_FOREIGN_LINE;
    const bool rooks = telling && by_lines && fit->twins == 0 && guards(fit, QS_ROWS, ROOK_SHARE) &&
                       guards(fit, QS_COLUMNS, ROOK_SHARE);
    /* Squares that share a variable explain too much too easily, so all else must be right. */
    const bool twins_in_doubt =
        fit->twins > 0 && !(by_lines && guarded >= 2 && (fit->by_rule || fit->twins <= fit->size) &&
                            fit->strays <= FEW_STRAYS * fit->harmless);
    if (!(by_lines || by_attacks) || twins_in_doubt || fit->foreign_lines > stray_lines)
        return QS_ASSUMED;
    if (is_scrambled(fit))
        return rooks ? QS_UNORDERED : QS_ASSUMED;
    /* Rows and columns say nothing of their own order; only the diagonals do. */
    const bool placed = by_lines || (guards(fit, QS_ROWS, PLACING_STRAIGHT_SHARE) &&
                                     guards(fit, QS_COLUMNS, PLACING_STRAIGHT_SHARE) &&
                                     PLACING_ONE_HIDDEN_IN * fit->hidden < fit->size * fit->size);
    const bool all_in_sight = !fit->has_auxiliary && fit->other_long <= fit->size;
    return all_in_sight || (placed && guards(fit, QS_DIAGONALS, PLACING_DIAGONAL_SHARE))
               ? QS_FIRM
               : QS_LIKELY;
}

/* A model is no solution by chance, but bits can be read in so many ways that most must agree. */
qs_confidence qs_models_confidence(const qs_numbering *reading, size_t solutions, size_t models)
{
    return solutions > 0 && (reading->width == 1 || 2 * solutions > models) ? QS_LIKELY
                                                                            : QS_ASSUMED;
}

/* That takes a clause of three literals or more. Otherwise the majority of any three models is a
 * model, which is not so for solutions. */
static bool can_demand_a_queen(const qs_formula *formula)
{
    for (size_t i = 0; i < qs_clause_count(formula); i++)
        if (qs_clause_at(formula, i).length > 2)
            return true;
    return false;
}

bool qs_fit_may_overlook_queens(const qs_fit *fit, const qs_formula *formula)
{
    return !fit->by_rule && fit->has_auxiliary && fit->lines + 1 < fit->size &&
           (fit->size <= SMALLEST_TELLING_SIZE || can_demand_a_queen(formula));
}

bool qs_may_be_illusion(const qs_numbering *reading, const qs_cnf *cnf)
{
    return reading->size <= LARGEST_ILLUSION && reading->width == 1 &&
           reading->orientation == QS_ANY_SIDE_UP &&
           (size_t)cnf->declared > (size_t)reading->size * reading->size;
}

/* Read in the wrong order, a correct encoding looks both unsound and incomplete, keeps hardly
 * any solution, and has just as many boards as it should. Bits fit by chance more easily than
 * squares do. */
bool qs_wrong_stands(const qs_numbering *reading, const qs_board *problem,
                     const qs_charges *charges)
{
    const qs_validation *validation = charges->validation;
    const bool keeps_most = validation->counted && validation->kept > CHANCE_SOLUTIONS &&
                            2 * validation->kept >= validation->solutions;
    const bool one_sided = validation->sound == QS_YES || validation->complete == QS_YES;
    const qs_confidence confidence = reading->confidence;
    const qs_truth reordered = charges->fits_another_order;
    const qs_fault_kind fault = validation->fault.kind;
    if (reading->may_overlook_queens &&
        (fault == QS_FAULT_EMPTY_ROW || fault == QS_FAULT_MISSING_QUEEN))
        return false;
    if (confidence == QS_UNORDERED)
        return reordered == QS_NO && problem->queen_count + problem->blocked_count == 0;
    if (confidence == QS_ASSUMED ||
        (reordered == QS_YES && !keeps_most && reading->orientation == QS_ANY_SIDE_UP))
        return false;
    const bool accepts_all =
        validation->complete == QS_YES && validation->solutions > CHANCE_SOLUTIONS;
    return confidence >= QS_FIRM || keeps_most ||
           (reading->width == 1 ? one_sided || charges->has_slip
                                : accepts_all && validation->root_cause);
}
