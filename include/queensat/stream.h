/* Solutions and models one at a time, for a caller that cannot take a callback. */
#ifndef QUEENSAT_STREAM_H
#define QUEENSAT_STREAM_H

#include <queensat/solve.h>

/* A search on a thread of its own. It pauses when it is a little ahead of its reader, but its time
 * limit runs on. */
typedef struct qs_stream qs_stream;

/* These start qs_solve and qs_models, whose failures show in qs_stream_next. The stream copies the
 * options. It borrows what they borrow, and the problem or the formula, until it is freed.
 * From size 20, solutions that are far too many to list may come in any order. Without a
 * limit, the options "unique" and "shard" keep the order. */
QS_API qs_status qs_stream_solutions(const qs_board *problem, const qs_options *options,
                                     qs_stream **stream, qs_error *error);
QS_API qs_status qs_stream_models(const qs_cnf *cnf, const qs_options *options, qs_stream **stream,
                                  qs_error *error);

/* Waits for the next solution's columns or the next model's literals, which last until the next
 * call on the stream. After the last, `values` is NULL and the status is that of the search. */
QS_API qs_status qs_stream_next(qs_stream *stream, const int32_t **values, size_t *count,
                                qs_error *error);

/* What the search did, and what its cross-check found. The stream owns it. NULL until
 * qs_stream_next has given the end, and if the search never began. */
QS_API const qs_result *qs_stream_result(const qs_stream *stream);

/* Waits at most this long. True if qs_stream_next would now return at once. */
QS_API bool qs_stream_wait(qs_stream *stream, uint32_t milliseconds);

/* Stops the search, and waits for its threads. */
QS_API void qs_stream_free(qs_stream *stream);

#endif
