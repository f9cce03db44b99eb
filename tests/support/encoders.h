/* Encodings of other shapes than ours, and the changes that disguise or break one. */
#ifndef TEST_SUPPORT_ENCODERS_H
#define TEST_SUPPORT_ENCODERS_H

#include "support/formulas.h"

/* Returns a new variable that is true just when one of the two literals is. */
int or_gate(formula *self, int a, int b);

/* One circuit: each row has a queen, and no queen sees one on an earlier square of a line. Lines
 * of the spared direction, from 0 to 3, are left out. */
void encode_as_circuit(formula *self, int n, int spared_direction);

typedef enum column_style {
    BITS_FROM_ZERO,
    BITS_FROM_ONE_HIGHEST_FIRST,
    AT_MOST,
    MORE_THAN,
    AT_MOST_WITH_LESS_THAN, /* as Sugar writes "differs": one is less, or the other is */
    COLUMN_STYLES
} column_style;

void encode_columns(formula *self, int n, column_style style);

/* Puts a variable for each square of such an encoding in front, so that the brute force reads it.
 */
void add_squares(formula *self, int n, column_style style);

/* Drops, changes or adds one clause. */
void mutate(formula *self, uint64_t *seed);

/* Renames the variables at random, and negates each with this chance. */
void scramble(formula *self, uint64_t *seed, uint32_t percent_negated);

/* Reorders the clauses, and the literals of each. */
void shuffle(formula *self, uint64_t *seed);

#endif
