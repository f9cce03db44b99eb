/* Writing text that came from users, so that it stays text. Needs a UTF-8 LC_CTYPE. */
#ifndef QS_RENDER_TEXT_H
#define QS_RENDER_TEXT_H

#include <stdint.h>
#include <stdio.h>

typedef enum text_target {
    FOR_TERMINAL,
    FOR_XML,
    FOR_JSON
} text_target;

/* Bytes that are not UTF-8 become \xNN. So do control characters, except for JSON, where the
 * encoder escapes them. */
void qs_write_text(FILE *out, const char *text, text_target target);

/* Writes indented lines for a terminal, broken between words. */
void qs_write_paragraph(FILE *out, const char *text, int indent);

/* Writes each number plus `offset`, with spaces between. Far faster than fprintf. */
void write_numbers(FILE *out, const int32_t *numbers, size_t count, int32_t offset);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
