/* What `validate` found in one file, and its forms. */
#ifndef QS_RENDER_FINDING_H
#define QS_RENDER_FINDING_H

#include "render/sheet.h"

typedef struct finding {
    const char *file;
    qs_validation *validation; /* NULL if it did not get that far */
    qs_status status;
    char *failure;    /* the message, if `status` is not QS_OK */
    char **warnings;  /* ends in NULL, or is NULL */
    char *form_fault; /* for which solvers reject the file, or NULL */
    int32_t variables;
    size_t clauses;
    bool was_read;
    bool up_to_symmetry;
    bool strict;
    bool wants_strength;
} finding;

/* A file that ran out of time or memory is inconclusive, not unreadable. */
bool qs_finding_is_unreadable(const finding *self);
qs_verdict qs_finding_verdict(const finding *self);
const char *qs_finding_verdict_name(const finding *self);

/* Exact, but with a question about its strength left open. */
bool qs_finding_is_unfinished(const finding *self);

/* One line, for a batch. */
void qs_write_finding_line(const finding *self, screen where);

/* The verdict with its diagnosis. False without memory. */
bool qs_write_finding(const finding *self, screen where);

/* Adds the witnesses below what the drawing has. False without memory. */
bool qs_draw_finding(const finding *self, svg *drawing);

#endif
