/* From a board to clauses, and from a solver's answer back to a board. */
#ifndef QUEENSAT_ENCODE_H
#define QUEENSAT_ENCODE_H

#include <queensat/board.h>
#include <queensat/cnf.h>
#include <queensat/options.h>

#include <stdio.h>

/* A reading of a formula: which literals put a queen on each square. */
typedef struct qs_numbering qs_numbering;

typedef enum qs_reading_kind {
    QS_READ_SQUARES = 0, /* a literal for each square */
    QS_READ_BINARY = 1,  /* each row's column, in bits */
    QS_READ_ORDER = 2    /* each row's column, as "it is at most k" for each k */
} qs_reading_kind;

typedef enum qs_reading_source {
    QS_FROM_CALLER = 0,
    QS_FROM_COMMENTS = 1, /* queensat's own */
    QS_FROM_NAMES = 2,
    QS_FROM_CLAUSES = 3
} qs_reading_source;

typedef enum qs_export_format {
    QS_EXPORT_DIMACS = 0,
    QS_EXPORT_OPB = 1, /* pseudo-Boolean constraints */
    QS_EXPORT_SMT2 = 2 /* SMT-LIB 2, in linear integer arithmetic */
} qs_export_format;

/* Square (r, c) is variable first_variable + r * row_stride + c * column_stride. A member left at
 * 0 is not stated: it gets its usual value (1, size, 1), or is inferred. */
typedef struct qs_layout {
    uint32_t size;
    uint32_t first_variable;
    uint32_t row_stride;
    uint32_t column_stride;
} qs_layout;

/* The name of the at-most-one encoding at `index`, or NULL past the last. A static string. */
QS_API const char *qs_amo_name(size_t index);

/* Streams the problem to `out` and flushes it. It heeds the options "amo", "demand",
 * "break-symmetry", "projection" and "annotate": see qs_options_set. QS_TOO_LARGE, before anything
 * is written, past QS_MAX_LITERALS; QS_IO_ERROR if a write fails. OPB and SMT-LIB need no
 * at-most-one encoding, so naming one with them is QS_BAD_ARGUMENT. */
QS_API qs_status qs_encode_as(const qs_board *problem, const qs_options *options,
                              qs_export_format format, FILE *out, qs_error *error);

/* The formula that qs_encode_as writes, with its problem and its projection on the squares. It has
 * no annotations. */
QS_API qs_status qs_encode_cnf(const qs_board *problem, const qs_options *options, qs_cnf **cnf,
                               qs_error *error);

/* The problem that an export's comments state, or NULL if the formula has none. QS_BAD_INPUT if
 * they are damaged. */
QS_API qs_status qs_cnf_problem(const qs_cnf *cnf, qs_board **problem, qs_error *error);

/* QS_BAD_ARGUMENT if the size is not stated, two squares share a variable or one overflows. */
QS_API qs_status qs_numbering_new(qs_layout layout, qs_numbering **numbering, qs_error *error);

/* Takes size * size literals by rows, each true for a queen. QS_BAD_ARGUMENT for 0 or INT32_MIN, or
 * if two squares share a variable; QS_TOO_LARGE. */
QS_API qs_status qs_numbering_from_literals(uint32_t size, const int32_t *literals,
                                            qs_numbering **numbering, qs_error *error);

/* Reads a grid of variable numbers. QS_IO_ERROR, QS_BAD_INPUT or QS_TOO_LARGE. */
QS_API qs_status qs_numbering_read(const char *path, const qs_options *options,
                                   qs_numbering **numbering, qs_error *error);

QS_API void qs_numbering_free(qs_numbering *numbering);

QS_API uint32_t qs_numbering_size(const qs_numbering *numbering);

/* Negative if a queen is false. 0 for a square off the board, or without a literal of its own. */
QS_API int32_t qs_numbering_variable(const qs_numbering *numbering, qs_square square);

/* Receives one model as a board, and what is wrong with it, if anything. False stops the run. */
typedef bool (*qs_board_fn)(void *context, const qs_board *board, const qs_fault *fault);

/* What an answer says, and how much it holds. None of its claims has been checked. */
typedef struct qs_answer_claims {
    bool satisfiable;
    bool unsatisfiable;
    bool counts_models;     /* it ends a listing with their number */
    bool model_after_unsat; /* the other order is how a listing by repeated calls ends */
    bool complete;          /* it says that there are no models but those above */
    uint64_t models;
    uint64_t solutions; /* distinct ones, since several models may give one board */
    uint64_t classes;   /* of those solutions, under the problem's rotations and reflections */
} qs_answer_claims;

/* Reads a solver's answer and reports each model in it; an unsatisfiable answer has none. A NULL
 * numbering is that of qs_encode_as. An invalid board is no error: see its fault. `claims` gets
 * what the answer says, as far as it was read. The distinct solutions count against the memory
 * limit. QS_INCOMPLETE if the solver gave up; QS_STOPPED, QS_IO_ERROR, QS_BAD_INPUT or
 * QS_TOO_LARGE; QS_BAD_ARGUMENT if the numbering is for another size. */
QS_API qs_status qs_decode(const char *path, const qs_options *options, const qs_board *problem,
                           const qs_numbering *numbering, qs_board_fn on_board, void *context,
                           qs_answer_claims *claims, qs_error *error);

/* As qs_decode, for one model with no closing 0. `fault` says what is wrong with the board, if
 * anything. QS_BAD_ARGUMENT also for 0, INT32_MIN or a variable with both signs. */
QS_API qs_status qs_decode_model(const int32_t *literals, size_t count, const qs_board *problem,
                                 const qs_numbering *numbering, qs_board **board, qs_fault *fault,
                                 qs_error *error);

#endif
