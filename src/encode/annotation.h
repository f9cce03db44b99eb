/* The comments of an annotated export, in any format.
 *
 * The DIMACS reader takes a comment such as "5 a3" for the name of a variable. A comment here that
 * starts or ends with a number must not have that shape: see cnf/labels.c. */
#ifndef QS_ENCODE_ANNOTATION_H
#define QS_ENCODE_ANNOTATION_H

#include "encode/constraints.h"

typedef struct qs_annotator {
    const qs_encoding *encoding;
    FILE *out;           /* NULL only counts the lines */
    uint64_t lines;      /* so far */
    bool told[QS_RULES]; /* the rule has had its heading */
} qs_annotator;

/* Writes a comment for each line of the text. */
QS_PRINTF(2) void qs_annotate(qs_annotator *self, const char *format, ...);

/* The title, and the grid of variables. */
void qs_annotate_board(qs_annotator *self);

/* Writes the rule's heading, unless that was done. Returns whether it did. */
bool qs_annotate_rule(qs_annotator *self, qs_rule rule);

/* Says what the constraint asks, with `detail` at the end of that sentence. */
void qs_annotate_constraint(qs_annotator *self, qs_constraint constraint, const char *detail);

#endif
