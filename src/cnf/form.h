/* What a file's reader is told about its form: warnings, and the fault for which solvers reject it.
 * A form is a fault if PicoSAT, MiniSat or CaDiCaL rejects it. */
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
