/* How far a guessed reading is believed, and when `wrong` under it stands. */
#ifndef QS_READING_TRUST_H
#define QS_READING_TRUST_H

#include "reading/fit.h"

#include <queensat/validate.h>

/* What was found under a reading that makes the formula wrong. */
typedef struct qs_charges {
    const qs_validation *validation;
    bool has_slip;               /* one slip in the whole file explains it */
    qs_truth fits_another_order; /* it has as many boards as there are solutions */
} qs_charges;

/* Whether a pattern on a board of this size is evidence. */
bool qs_size_is_telling(uint32_t size);

/* Nothing is amiss, so no other reading need be tried. */
bool qs_fit_is_perfect(const qs_fit *fit);

/* QS_ASSUMED if the fit is no evidence for the reading. */
qs_confidence qs_fit_confidence(const qs_fit *fit);

/* The same for a reading under which `solutions` of the sampled models are solutions. */
qs_confidence qs_models_confidence(const qs_numbering *reading, size_t solutions, size_t models);

/* The squares were picked to fit, so a queen that seems missing may be in another variable. */
bool qs_fit_may_overlook_queens(const qs_fit *fit, const qs_formula *formula);

/* For a formula without a model: the gates of a correct 2x2 or 3x3 one can pass for a small board.
 */
bool qs_may_be_illusion(const qs_numbering *reading, const qs_cnf *cnf);

/* For a reading that was not stated. */
bool qs_wrong_stands(const qs_numbering *reading, const qs_board *problem,
                     const qs_charges *charges);

#endif
