/* The at-most-one encodings.
 *
 * To add one, write a function in amo.c that emits the clauses for one line. Then add its row to
 * `encodings` there, with the few sentences that --annotate prints for it. Sizes, flags, help,
 * `compare` and the C tests follow from that table. */
#ifndef QS_ENCODE_AMO_H
#define QS_ENCODE_AMO_H

#include "cnf/formula.h"

/* The variables first, first + step, and so on. Every line of a board is such a run, and so is
 * every batch of auxiliary variables. */
typedef struct qs_variables {
    qs_literal first;
    qs_literal step;
    qs_literal count;
} qs_variables;

/* Where clauses go: to a counter, a formula or a file. */
typedef struct qs_clause_sink {
    void (*add)(void *context, qs_clause clause);
    void *context;
    qs_literal variable_count; /* so far */
} qs_clause_sink;

/* A sink that appends to a formula. */
qs_clause_sink qs_sink_into(qs_formula *formula);

typedef struct qs_amo {
    const char *name;
    /* Allows at most one of two or more variables to be true. */
    void (*encode)(qs_clause_sink *sink, qs_variables x);
    const char *idea; /* for annotations, in lines that fit a comment */
} qs_amo;

/* The fastest encoding depends on what is done with it. */
typedef enum qs_job {
    QS_JOB_ALL_SOLUTIONS,
    QS_JOB_FEW_SOLUTIONS,
    QS_JOB_EXPORT
} qs_job;

/* Looks up a name, or chooses for "auto" and NULL. */
qs_status qs_amo_choose(const char *name, uint32_t size, qs_job job, const qs_amo **amo,
                        qs_error *error);

static inline qs_literal qs_nth(qs_variables run, qs_literal index)
{
    return run.first + index * run.step;
}

#define QS_EMIT(sink, ...)                                                                         \
    (sink)->add((sink)->context,                                                                   \
                (qs_clause){(const qs_literal[]){__VA_ARGS__},                                     \
                            sizeof((const qs_literal[]){__VA_ARGS__}) / sizeof(qs_literal)})

#endif
