/* A formula, read from DIMACS or built in memory. */
#ifndef QUEENSAT_CNF_H
#define QUEENSAT_CNF_H

#include <queensat/options.h>

typedef struct qs_cnf qs_cnf;
typedef struct qs_builder qs_builder;

/* Reads DIMACS CNF. Faults of form that leave the meaning clear become warnings.
 * QS_IO_ERROR, QS_BAD_INPUT or QS_TOO_LARGE. */
QS_API qs_status qs_cnf_read(const char *path, const qs_options *options, qs_cnf **cnf,
                             qs_error *error);

/* As qs_cnf_read, for a file's bytes. Messages call it `name`, or "formula" if that is NULL. */
QS_API qs_status qs_cnf_parse(const char *name, const char *bytes, size_t count,
                              const qs_options *options, qs_cnf **cnf, qs_error *error);
QS_API void qs_cnf_free(qs_cnf *cnf);

/* A builder collects clauses. Messages call the formula `name`, or "formula" if that is NULL, and
 * number its clauses from 1. After a failure, each later call on the builder repeats it. */
QS_API qs_status qs_builder_new(const char *name, qs_builder **builder, qs_error *error);
QS_API void qs_builder_free(qs_builder *builder);

/* Adds one clause, with no closing 0. QS_BAD_ARGUMENT for 0 or INT32_MIN; QS_TOO_LARGE. */
QS_API qs_status qs_builder_add(qs_builder *builder, const int32_t *literals, size_t count,
                                qs_error *error);

/* Likewise adds any number of clauses, each closed by a 0. */
QS_API qs_status qs_builder_add_all(qs_builder *builder, const int32_t *literals, size_t count,
                                    qs_error *error);

/* Makes the formula, with at least this many variables. Even if it fails, it frees the builder and
 * sets it to NULL. QS_TOO_LARGE. */
QS_API qs_status qs_builder_finish(qs_builder **builder, int32_t variables, qs_cnf **cnf,
                                   qs_error *error);

/* Copies the clauses, each closed by a 0, as far as there is room. Returns the room that all of
 * them need. A literal that was repeated within a clause comes once. */
QS_API size_t qs_cnf_literals(const qs_cnf *cnf, int32_t *literals, size_t room);

/* The highest variable that is declared or used. */
QS_API int32_t qs_cnf_variables(const qs_cnf *cnf);

/* The warning at `index`, or NULL past the last. It lives as long as the formula. */
QS_API const char *qs_cnf_warning(const qs_cnf *cnf, size_t index);

/* The first fault of form for which real solvers reject the file, or NULL. It lives as long. */
QS_API const char *qs_cnf_form_fault(const qs_cnf *cnf);

/* QS_BAD_INPUT if the file may be cut short, or be two files joined: it has fewer clauses than its
 * header says, stops within a clause, or has a second header. Its models would then answer another
 * question, so the calls that list them or take them as a reference fail likewise. */
QS_API qs_status qs_cnf_check_whole(const qs_cnf *cnf, qs_error *error);

/* Replaces the projection of the file's `c ind` and `c p show` lines; NULL removes it.
 * QS_BAD_ARGUMENT for a variable below 1, QS_TOO_LARGE past QS_MAX_VARIABLES. */
QS_API qs_status qs_cnf_project(qs_cnf *cnf, const int32_t *variables, size_t count,
                                qs_error *error);
QS_API bool qs_cnf_is_projected(const qs_cnf *cnf);

/* How many variables tell models apart: the projected ones, or else all that are declared. */
QS_API size_t qs_cnf_shown_variables(const qs_cnf *cnf);

/* How many of those occur in no clause. Each doubles the number of models. */
QS_API size_t qs_cnf_free_variables(const qs_cnf *cnf);

#endif
