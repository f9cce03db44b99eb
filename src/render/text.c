#include "render/text.h"

#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum {
    PARAGRAPH_WIDTH = 80
};

static void write_characters(FILE *out, const char *text, size_t length, text_target target)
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

static bool is_ascii(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] > 0x7F)
            return false;
    return true;
}

/* Text is UTF-8, whatever the caller's locale. Loading one is slow, so ASCII goes without. */
static void write_span(FILE *out, const char *text, size_t length, text_target target)
{
    const locale_t utf8 = is_ascii(text, length)
                              ? (locale_t)0
                              : newlocale(LC_CTYPE_MASK, QS_UTF8_LOCALE, (locale_t)0);
    const locale_t callers = uselocale(utf8); /* given 0, it changes nothing */
    write_characters(out, text, length, target);
    uselocale(callers);
    if (utf8)
        freelocale(utf8);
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
