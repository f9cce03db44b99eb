/* What the flags of `compare` ask for: sizes, by encodings, by solvers. */
#ifndef QS_CLI_COMPARE_PLAN_H
#define QS_CLI_COMPARE_PLAN_H

#include "cli/io/printable.h"
#include "cli/launch/template.h"
#include "cli/run/command.h"

#include <queensat/limits.h>

#define SLOT_FILE "{file}"
#define SLOT_ANSWER "{out}"
#define COMPARE_FORMATS "text|json|csv|svg"

enum {
    AS_TEXT,
    AS_JSON,
    AS_CSV,
    AS_SVG
};

enum {
    BUILT_IN = 0 /* the first solver is our own PicoSAT, which has no command */
};

typedef struct compared_solver {
    const char *name;  /* the command as it was typed */
    const char *label; /* that, as a terminal may show it */
    command_template command;
} compared_solver;

/* A flag that changes the problem. Both are NULL if it was not given. */
typedef struct variant_flag {
    const char *typed;
    const char *label; /* as a terminal may show it */
} variant_flag;

typedef struct comparison_plan {
    invocation *call;
    qs_pool pool;
    qs_board *board;             /* the one problem; NULL with --sizes */
    uint32_t sizes[QS_MAX_SIZE]; /* rising */
    size_t size_count;
    QS_LIST(const char *) encodings;
    QS_LIST(compared_solver) solvers;
    variant_flag board_file, diagonals, queens, blocks;
    double seconds;      /* for each measurement */
    bool wants_profiles; /* each formula is also validated, and its solutions listed */
} comparison_plan;

/* Prints why it fails. Free it even then. */
exit_status comparison_plan_read(comparison_plan *self, invocation *call);
void comparison_plan_free(comparison_plan *self);

/* The empty board of one of --sizes, with --queen and --block. Free it even if this fails. */
qs_status problem_of_size(const comparison_plan *self, uint32_t size, qs_board **problem,
                          qs_error *error);

static inline size_t rows_per_size(const comparison_plan *self)
{
    return self->encodings.count * self->solvers.count;
}

static inline size_t rows_planned(const comparison_plan *self)
{
    return self->size_count * rows_per_size(self);
}

#endif
