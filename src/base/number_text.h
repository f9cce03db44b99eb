/* Numbers as text, several times faster than printf, for formulas, models, proofs and boards. */
#ifndef QS_BASE_NUMBER_TEXT_H
#define QS_BASE_NUMBER_TEXT_H

#include <stdint.h>
#include <stdio.h>

enum {
    QS_NUMBER_WIDTH = 12
};

/* Writes a number and a space, with no NUL, and returns their end. */
char *qs_write_number(char *at, int32_t number);

/* Writes a line of the numbers, each plus `offset`. `last` is one more word for it, or NUL.
 * A failure shows in ferror. */
void qs_write_numbers(FILE *out, const int32_t *numbers, size_t count, int32_t offset, char last);

#endif
