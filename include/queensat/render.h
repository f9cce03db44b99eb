/* Boards and diagnoses for people to read. */
#ifndef QUEENSAT_RENDER_H
#define QUEENSAT_RENDER_H

#include <queensat/explain.h>
#include <queensat/validate.h>

typedef enum qs_format {
    QS_FORMAT_TEXT = 0,
    QS_FORMAT_SVG = 1 /* passes through a temporary file */
} qs_format;

/* Each flushes `out`, and gives QS_IO_ERROR if a write fails. Wording and look may change. */

/* Draws a board as an answer to the problem, with any fault marked. With a NULL problem, it draws
 * the board as a problem. QS_BAD_ARGUMENT if the two differ in size. */
QS_API qs_status qs_board_write(const qs_board *board, const qs_board *problem, qs_format format,
                                FILE *out, qs_error *error);

/* Writes the diagnosis that the command gives. */
QS_API qs_status qs_validation_write(const qs_validation *validation, qs_format format, FILE *out,
                                     qs_error *error);

/* Writes what `queensat explain` does for a board, and for a formula. */
QS_API qs_status qs_explanation_write(const qs_explanation *explanation, qs_format format,
                                      FILE *out, qs_error *error);
QS_API qs_status qs_glossary_write(const qs_glossary *glossary, qs_format format, FILE *out,
                                   qs_error *error);

#endif
