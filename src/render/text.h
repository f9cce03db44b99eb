/* Writing text that came from users, so that it stays text. The locale says which bytes are
 * characters. */
#ifndef QS_RENDER_TEXT_H
#define QS_RENDER_TEXT_H

#include <stdint.h>
#include <stdio.h>

typedef enum text_target {
    FOR_TERMINAL,
    FOR_XML,
    FOR_JSON
} text_target;

/* Bytes that are no character become \xNN. So do control characters, except for JSON, where the
 * encoder escapes them. */
void qs_write_text(FILE *out, const char *text, text_target target);

/* Writes indented lines for a terminal, broken between words. */
void qs_write_paragraph(FILE *out, const char *text, int indent);

/* The same, with a label that ends where the first line's indentation does. */
void qs_write_item(FILE *out, const char *label, const char *text, int indent);

/* Takes as many words from the text as fit the width, but at least one. Returns their width. */
size_t qs_write_fitting(FILE *out, const char **text, size_t width, text_target target);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
