/* The two files that show that no solution was missed.
 *
 * The proof has the lemmas of each cube with the negated cube added, and then the negated cubes
 * from the leaves up. With several threads their order varies.
 *
 * checker/listing.c knows a listing by the comment that ends in "Each later one blocks a
 * solution.", and takes the problem from the comments `size`, `queens` and `blocked`. It must see
 * that each clause of the encoding holds for every solution, so every encoding must pass this test.
 *
 * A variable means "a queen is on one of these squares". A square has itself. An auxiliary variable
 * v gets, from each clause (-u v) in turn, the squares that u has so far. A clause holds if:
 * - it has no negative literal, and the squares of its literals fill a row or a column, or include
 *   a given queen; or
 * - each square of its first negative literal is blocked, or is a square of a positive literal, or
 *   attacks all the squares of another negative literal. */
#ifndef QS_SOLVE_CERTIFICATE_H
#define QS_SOLVE_CERTIFICATE_H

#include "base/certificate_folder.h"
#include "encode/encoder.h"

/* Must not move once opened. */
typedef struct qs_certificate {
    qs_draft blocked;
    qs_draft proof;
    qs_certificate_folder folder;
    qs_encoding encoding; /* with the blocking clauses counted in */
    long header_offset;
} qs_certificate;

/* Call qs_certificate_close even if this fails. */
qs_status qs_certificate_open(qs_certificate *self, const qs_options *options, qs_error *error);

qs_status qs_certificate_begin(qs_certificate *self, const qs_encoding *encoding,
                               const qs_budget *budget);
qs_status qs_certificate_block(qs_certificate *self, const uint32_t *columns);

/* Reports the failed write that errno describes. */
qs_status qs_certificate_fail(const qs_certificate *self);

/* Publishes the files if the run's status is QS_OK, and otherwise removes them. */
qs_status qs_certificate_close(qs_certificate *self, qs_status status);

#endif
