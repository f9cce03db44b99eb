/* libqueensat: N-Queens through SAT. Include this header; it brings in the rest.
 *
 * These rules hold for every call, unless its comment says otherwise.
 *
 * Errors     A call that can fail returns a qs_status and, unless `error` is NULL, describes the
 *            failure there. Any such call may return QS_OUT_OF_MEMORY; one that takes options may
 *            also return QS_CANCELLED, QS_OUT_OF_TIME or, for a bad option, QS_BAD_ARGUMENT.
 *            The library never prints, exits or aborts.
 * Ownership  An object returned through a pointer to a pointer is yours: release it with its
 *            *_free function, which accepts NULL. On failure that pointer is set to NULL.
 *            Arguments are borrowed for the call, and what a callback receives for the callback.
 * Threads    There is no global state. Any number of threads may share an object that they pass
 *            as const; a call that changes an object needs it to itself. A callback may run on
 *            any thread of the search, but never on two at once.
 * Files      A path of "-" reads standard input. Input may be packed by gzip, xz or bzip2.
 * Growth     Enumerations and library-made structures only ever gain members at their end.
 */
#ifndef QUEENSAT_QUEENSAT_H
#define QUEENSAT_QUEENSAT_H

#include <queensat/board.h>
#include <queensat/cnf.h>
#include <queensat/compare.h>
#include <queensat/encode.h>
#include <queensat/explain.h>
#include <queensat/limits.h>
#include <queensat/options.h>
#include <queensat/render.h>
#include <queensat/solve.h>
#include <queensat/status.h>
#include <queensat/stream.h>
#include <queensat/validate.h>

#endif
