/* What the flags of `compare` ask for: problems, by encodings, by solvers. */
#ifndef QS_CLI_COMPARE_PLAN_H
#define QS_CLI_COMPARE_PLAN_H

#include "cli/io/printable.h"
#include "cli/launch/template.h"
#include "cli/run/command.h"

#include <queensat/limits.h>

#include <sys/stat.h>

#define SLOT_FILE "{file}"
#define SLOT_BOARD "{board}"
#define COMPARE_FORMATS "text|json|csv|svg"
#define COMPARE_WRITE_BYTES (UINT64_C(2000) << 20) /* room for a proof, but not for a full disk */

enum {
    AS_TEXT,
    AS_JSON,
    AS_CSV,
    AS_SVG
};

/* Words of the user's. Both are NULL if there are none. */
typedef struct typed_text {
    const char *typed;
    const char *label; /* as a terminal may show it */
} typed_text;

/* An encoding or a solver. */
typedef struct named_command {
    typed_text name;
    typed_text text;
    command_template command; /* no words if it is built in */
} named_command;

typedef QS_LIST(named_command) command_list;

typedef struct compared_problem {
    qs_board *board; /* NULL for a finished formula */
    uint32_t size;
    const char *path; /* of the board or the formula, or NULL */
    const char *label;
} compared_problem;

typedef struct comparison_plan {
    invocation *call;
    qs_pool pool;
    QS_LIST(compared_problem) problems;
    command_list encodings; /* finished formulas have one, with no name */
    command_list solvers;
    typed_text diagonals, queens, blocks;
    const char *processor;
    double seconds; /* for each measurement */
    double encoder_seconds;
    uint64_t repeats;
    uint64_t seed;
    bool shuffles;
    bool has_encoders;   /* then every formula is validated */
    bool wants_strength; /* that too */
    bool wants_profiles; /* each encoding is also validated, and its solutions listed */
} comparison_plan;

/* Prints why it fails. Free it even then. */
exit_status comparison_plan_read(comparison_plan *self, invocation *call);
void comparison_plan_free(comparison_plan *self);

/* In problems.c. */
exit_status read_problems(comparison_plan *self);
qs_status read_formula(const char *path, const qs_options *options, qs_cnf **cnf, qs_error *error);

static inline bool is_built_in(const named_command *self)
{
    return self->command.words.count == 0;
}

/* Whether the problems are sizes, which then rise. */
static inline bool sweeps_sizes(const comparison_plan *self)
{
    return self->problems.count > 1 && !self->problems.items->path;
}

static inline size_t rows_per_problem(const comparison_plan *self)
{
    return self->encodings.count * self->solvers.count;
}

static inline size_t rows_planned(const comparison_plan *self)
{
    return self->problems.count * rows_per_problem(self);
}

#endif
