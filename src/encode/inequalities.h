/* A problem as linear inequalities over variables that are 0 or 1, in OPB or SMT-LIB. */
#ifndef QS_ENCODE_INEQUALITIES_H
#define QS_ENCODE_INEQUALITIES_H

#include "encode/encoder.h"

/* Writes the whole file. QS_IO_ERROR has no message, and leaves errno set. */
qs_status qs_write_inequalities(const qs_encoding *encoding, FILE *out, const qs_budget *budget);

#endif
