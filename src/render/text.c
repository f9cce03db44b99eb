#include "render/text.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum {
    PARAGRAPH_WIDTH = 80
};

static void write_span(FILE *out, const char *text, size_t length, text_target target)
{
    for (size_t bytes = 0; length > 0; text += bytes, length -= bytes) {
        mbstate_t state = {0};
        wchar_t character = 0;
        bytes = mbrtowc(&character, text, length, &state);
        const bool valid = bytes <= length;
        if (!valid ||
            !(iswprint((wint_t)character) || (target == FOR_JSON && character < 0xD800))) {
            bytes = 1;
            fprintf(out, "\\x%02X", (unsigned char)*text);
        } else if (target == FOR_XML && (character > 0x7F || strchr("<>&\"'", *text))) {
            fprintf(out, "&#%d;", (int)character);
        } else {
            fwrite(text, 1, bytes, out);
        }
    }
}

void qs_write_text(FILE *out, const char *text, text_target target)
{
    write_span(out, text, strlen(text), target);
}

/* A quoted clause or a flag with its value is one word, so that it can be copied whole. */
static size_t word_length(const char *text)
{
    size_t length = strcspn(text, " ");
    if (text[0] == '"')
        length = 1 + strcspn(text + 1, "\"");
    else if (strncmp(text, "--", 2) == 0 && text[length] == ' ')
        length++;
    return length + strcspn(text + length, " ");
}

size_t qs_write_fitting(FILE *out, const char **text, size_t width, text_target target)
{
    size_t column = 0;
    for (; **text; *text += strspn(*text, " ")) {
        const size_t length = word_length(*text);
        if (column > 0 && column + 1 + length > width)
            break;
        if (column > 0)
            fputc(' ', out);
        write_span(out, *text, length, target);
        column += length + (column > 0);
        *text += length;
    }
    return column;
}

void qs_write_item(FILE *out, const char *label, const char *text, int indent)
{
    do {
        fprintf(out, "%*s", indent, label);
        qs_write_fitting(out, &text, PARAGRAPH_WIDTH - (size_t)indent, FOR_TERMINAL);
        fputc('\n', out);
        label = "";
    } while (*text);
}

void qs_write_paragraph(FILE *out, const char *text, int indent)
{
    qs_write_item(out, "", text, indent);
}
