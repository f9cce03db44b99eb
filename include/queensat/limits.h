/* Every limit on input. Past one, a call returns QS_TOO_LARGE. Releases may raise them.
 *
 * Sizes, huge encodings, oversized files and data that expands too far are refused at once. A plain
 * file with too many literals is refused when the reader gets there. */
#ifndef QUEENSAT_LIMITS_H
#define QUEENSAT_LIMITS_H

#define QS_MAX_SIZE 2000              /* rows of a board */
#define QS_MAX_BACKTRACK_SIZE 64      /* rows for the backtracker, shards and journals */
#define QS_MAX_VARIABLES 25000000     /* distinct variables of a formula; each is 1 to INT32_MAX */
#define QS_MAX_LITERALS 120000000     /* literals of a formula, read or written; clauses likewise */
#define QS_MAX_INPUT_BYTES 2000000000 /* of one file, after decompression */
#define QS_MAX_EXPANSION 200          /* times that a large packed file may grow */
#define QS_MAX_THREADS 1024
#define QS_MAX_SHARDS 100000

#endif
