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

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
