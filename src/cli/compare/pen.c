#include "cli/compare/pen.h"

#include "cli/io/printable.h"
#include "render/text.h"

#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

enum {
    FEWEST_CHARACTERS = 4,
    MOST_CHARACTERS = 200,
    MOST_CHARACTER_BYTES = 4
};

/* Outlines around the origin. Filled and hollow ones alternate, and swap in the second round. */
static const char *const shapes[] = {
    "M-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0z",
    "M-3.4-3.4h6.8v6.8h-6.8z",
    "M0-4.4L4.2 3.2H-4.2z",
    "M0-4.8L4.2 0L0 4.8L-4.2 0z",
    "M0 4.4L4.2-3.2H-4.2z",
    "M4.6 0L-3.4 4.2V-4.2z",
    "M-3.6-3.6h7.2L-3.6 3.6h7.2z",
};
/* Dark enough to print, and distinct to the colour-blind. */
static const char *const colours[] = {"#000000", "#0072b2", "#d55e00", "#007f5c",
                                      "#a8508a", "#946200", "#555555"};
static const char *const dashes[] = {"none", "6 3",  "1.5 2.5",    "8 2.5 1.5 2.5",
                                     "3 3",  "12 3", "5 2 1 2 1 2"};

/* Colours and dashes shift with each round of the shapes, so that no two series look alike. */
static const char *colour_of(size_t series)
{
    return colours[(series + 2 * (series / LENGTH(colours))) % LENGTH(colours)];
}

void pen_open(FILE *out, point corner)
{
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" font-family=\"Helvetica, Arial, sans-serif\" "
            "font-size=\"12\">\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            corner.x, corner.y, corner.x, corner.y);
}

void pen_close(FILE *out)
{
    fputs("</svg>\n", out);
}

static const char *skip_characters(const char *text, size_t count)
{
    for (; *text && (count > 0 || !starts_character(*text)); text++)
        count -= starts_character(*text);
    return text;
}

void pen_text(FILE *out, point at, const char *style, const char *text, size_t most)
{
    most = most < FEWEST_CHARACTERS ? FEWEST_CHARACTERS
           : most < MOST_CHARACTERS ? most
                                    : MOST_CHARACTERS;
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\"%s>", at.x, at.y, style);
    const size_t count = character_count(text);
    if (count > most) {
        char head[MOST_CHARACTERS * MOST_CHARACTER_BYTES];
        snprintf(head, sizeof head, "%.*s", (int)(skip_characters(text, most / 2) - text), text);
        qs_write_text(out, head, FOR_XML);
        fputs("&#8230;", out);
        text = skip_characters(text, count - (most - 1) / 2);
    }
    qs_write_text(out, text, FOR_XML);
    fputs("</text>\n", out);
}

void pen_rule(FILE *out, point from, point to, unsigned grey)
{
    fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"#%x%x%x\" stroke-width=\".7\"/>\n",
            from.x, from.y, to.x, to.y, grey, grey, grey);
}

void pen_frame(FILE *out, point from, point to, bool shaded)
{
    fprintf(out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" %s/>\n", from.x,
            from.y, to.x - from.x, to.y - from.y,
            shaded ? "fill=\"#eee\"" : "fill=\"none\" stroke=\"#000\" stroke-width=\".7\"");
}

void pen_segment(FILE *out, size_t series, point from, point to)
{
    fprintf(out,
            "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" stroke-width=\"1.2\" "
            "stroke-dasharray=\"%s\"/>\n",
            from.x, from.y, to.x, to.y, colour_of(series),
            dashes[(series + series / LENGTH(dashes)) % LENGTH(dashes)]);
}

void pen_range(FILE *out, size_t series, double x, double foot, double top, bool goes_on)
{
    fprintf(out,
            "<path d=\"M%.1f %.1fh5m-2.5 0V%.1f%s\" stroke=\"%s\" stroke-width=\".9\" "
            "fill=\"none\"/>\n",
            x - 2.5, foot, top, goes_on ? "m-2.5 5l2.5-5l2.5 5" : "m-2.5 0h5", colour_of(series));
}

void pen_marker(FILE *out, size_t series, point at)
{
    const char *colour = colour_of(series);
    fprintf(out, "<path transform=\"translate(%.1f %.1f)\" d=\"%s\" stroke=\"%s\" fill=\"%s\"/>\n",
            at.x, at.y, shapes[series % LENGTH(shapes)], colour, series % 2 ? "#fff" : colour);
}
