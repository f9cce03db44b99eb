/* A program's strength over all its sizes. Only the exact ones count, and a program that is wrong
 * at any has none. */
#ifndef QS_CLI_GRADE_STRENGTH_H
#define QS_CLI_GRADE_STRENGTH_H

#include "cli/grade/gradebook.h"

typedef struct strength_record {
    size_t measured;          /* the sizes; 0 without --strength */
    const attempt *ambiguous; /* the smallest that is not one-to-one, or NULL */
    const attempt *weak;      /* and that does not propagate */
} strength_record;

strength_record strength_of(const record *row);

/* A line that names the program, if anything was measured. */
void write_strength_line(const record *row, FILE *out);

/* That line, and the witnesses. */
void write_strength_diagnosis(const record *row, FILE *out);

#endif
