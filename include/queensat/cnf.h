/* A formula read from DIMACS. */
#ifndef QUEENSAT_CNF_H
#define QUEENSAT_CNF_H

#include <queensat/options.h>

typedef struct qs_cnf qs_cnf;

/* Reads DIMACS CNF. Faults of form that leave the meaning clear become warnings.
 * QS_IO_ERROR, QS_BAD_INPUT or QS_TOO_LARGE. */
QS_API qs_status qs_cnf_read(const char *path, const qs_options *options, qs_cnf **cnf,
                             qs_error *error);
QS_API void qs_cnf_free(qs_cnf *cnf);

/* The warning at `index`, or NULL past the last. It lives as long as the formula. */
QS_API const char *qs_cnf_warning(const qs_cnf *cnf, size_t index);

/* The first fault of form for which real solvers reject the file, or NULL. It lives as long. */
QS_API const char *qs_cnf_form_fault(const qs_cnf *cnf);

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
