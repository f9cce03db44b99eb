/* What a file's reader is told about its form: warnings, and the fault for which solvers reject it.
 * A form is a fault if PicoSAT, MiniSat or CaDiCaL rejects it.
 *
 * The faults are:
 * - a header that is missing, repeated or below a clause, does not start with exactly "p cnf", has
 *   too few variables or the wrong count of clauses, or has text or no line ending after its
 *   counts;
 * - names in clauses, a literal such as +2, no last 0, or a comment within a clause;
 * - a title, a comment that starts with C, #, % or //, or a % trailer;
 * - a byte-order mark, CR alone or Ctrl-Z, or a no-break space, form feed or vertical tab outside a
 *   comment. */
#ifndef QS_CNF_FORM_H
#define QS_CNF_FORM_H

#include "cnf/cnf.h"

typedef struct qs_form {
    qs_cnf *cnf;
    const char *fault; /* a static string, or NULL */
    uint64_t fault_line;
} qs_form;

/* Line 0 is the file as a whole. */
void qs_form_warn(qs_form *form, uint64_t line, const char *text);

/* Keeps the fault of the earliest line. Line 0 is no fault. */
void qs_form_note(qs_form *form, uint64_t line, const char *fault);

/* Notes the blanks and signs up to `end` that we read and solvers do not. */
void qs_form_check_characters(qs_form *form, uint64_t line, const char *text, const char *end);

/* Hands the fault to the formula. */
void qs_form_finish(const qs_form *form);

#endif
