#include "render/witnesses.h"

#include "render/chequered.h"
#include "render/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_DRAWN = 100,
    CULPRITS_SHOWN = 12,
    LONGEST_SENTENCE = 1024
};

const char *qs_place_noun(const qs_validation *validation)
{
    return validation->by_clause ? "clause" : "line";
}

static void write_board(screen where, picture *shown, const qs_board *board,
                        const qs_board *problem, const qs_fault *fault)
{
    if (shown->size > LARGEST_DRAWN) {
        fputs("  (The board is too large to draw here; use --format svg or --format json.)\n",
              where.out);
        return;
    }
    qs_picture_board(shown, board, problem, fault);
    fputc('\n', where.out);
    qs_draw_legend(where.out,
                   qs_draw_chequered(where.out, shown->size, shown->cells, 1, where.colour));
    fputc('\n', where.out);
}

static void write_literals(FILE *out, const char *literals, uint32_t size)
{
    char *sentence = NULL;
    if (*literals != '\0' && size <= LARGEST_DRAWN &&
        asprintf(&sentence, "In the file's terms: %s", literals) >= 0) {
        qs_write_paragraph(out, sentence, 2);
        free(sentence);
    }
}

static void write_culprits(const qs_validation *validation, FILE *out)
{
    const size_t count = validation->culprit_count;
    if (count == 1)
        fputs("  This clause rejects it:\n", out);
    else if (count > 1)
        fprintf(out, "  These %zu clauses reject it together%s:\n", count,
                validation->minimal ? ", and none can be spared" : " (some may not be needed)");
    for (size_t i = 0; i < count && i < CULPRITS_SHOWN; i++) {
        const qs_culprit *culprit = &validation->culprits[i];
        char line[1024];
        snprintf(line, sizeof line, "    %s %" PRIu64 ": %.60s%s  (%s)", qs_place_noun(validation),
                 culprit->line, culprit->clause, strlen(culprit->clause) > 60 ? "..." : "",
                 culprit->meaning);
        qs_write_text(out, line, FOR_TERMINAL);
        fputc('\n', out);
    }
    if (count > CULPRITS_SHOWN)
        fprintf(out, "    and %zu more, which --format json lists\n", count - CULPRITS_SHOWN);
    if (validation->cause)
        qs_write_paragraph(out, validation->cause, 2);
    if (validation->flags)
        fprintf(out, "  The command takes that as: %s\n", validation->flags);
}

static bool make_picture(const qs_validation *validation, picture *shown)
{
    shown->size = qs_board_size(validation->problem);
    shown->cells = calloc(shown->size, shown->size);
    return shown->cells != NULL;
}

static bool write_boards(const qs_validation *validation, screen where)
{
    FILE *out = where.out;
    picture shown;
    if (!make_picture(validation, &shown))
        return false;
    if (validation->spurious) {
        fprintf(out, "  It admits an invalid board: %s.\n", validation->fault.reason);
        write_board(where, &shown, validation->spurious, validation->problem, &validation->fault);
        write_literals(out, validation->spurious_literals, shown.size);
        if (*validation->advice)
            qs_write_paragraph(out, validation->advice, 2);
        fputc('\n', out);
    }
    if (validation->lost) {
        fprintf(out, "  It loses this solution%s.\n",
                validation->up_to_symmetry ? ", and all its rotations and reflections" : "");
        write_board(where, &shown, validation->lost, validation->problem, NULL);
        write_literals(out, validation->lost_literals, shown.size);
        write_culprits(validation, out);
        fputc('\n', out);
    }
    free(shown.cells);
    return true;
}

static void write_true_inputs(const char *literals, FILE *out)
{
    char sentence[LONGEST_SENTENCE];
    snprintf(sentence, sizeof sentence, "True inputs: %s", *literals ? literals : "none");
    qs_write_paragraph(out, sentence, 4);
}

static void write_inputs(const qs_validation *validation, FILE *out)
{
    if (validation->spurious_inputs) {
        fputs("  It admits values where ", out);
        qs_write_text(out, validation->reason, FOR_TERMINAL);
        fputs(".\n", out);
        write_true_inputs(validation->spurious_literals, out);
        if (validation->advice)
            qs_write_paragraph(out, validation->advice, 2);
        fputc('\n', out);
    }
    if (validation->lost_inputs) {
        fputs("  It loses this solution.\n", out);
        write_true_inputs(validation->lost_literals, out);
        write_culprits(validation, out);
        fputc('\n', out);
    }
}

bool qs_write_witnesses(const qs_validation *validation, screen where)
{
    if (validation->problem)
        return write_boards(validation, where);
    write_inputs(validation, where.out);
    return true;
}

static void draw_true_inputs(svg *drawing, const char *verb, const char *literals)
{
    char caption[LONGEST_SENTENCE];
    snprintf(caption, sizeof caption, "It %s these true inputs: %s", verb,
             *literals ? literals : "none");
    qs_svg_note(drawing, caption);
}

static void draw_witness(svg *drawing, picture *shown, const char *caption)
{
    qs_svg_caption(drawing, caption, false, SVG_MARGIN, drawing->height - SVG_MARGIN / 2);
    qs_svg_board(drawing, shown, SVG_MARGIN, drawing->height - SVG_MARGIN * 3 / 4);
}

bool qs_draw_witnesses(const qs_validation *validation, svg *drawing)
{
    picture shown = {0};
    if (validation->spurious_inputs)
        draw_true_inputs(drawing, "wrongly admits", validation->spurious_literals);
    if (validation->lost_inputs)
        draw_true_inputs(drawing, "loses the solution with", validation->lost_literals);
    if (!validation->problem || !make_picture(validation, &shown))
        return !validation->problem;
    char caption[200];
    if (validation->spurious) {
        snprintf(caption, sizeof caption, "It admits an invalid board: %s.",
                 validation->fault.reason);
        qs_picture_board(&shown, validation->spurious, validation->problem, &validation->fault);
        draw_witness(drawing, &shown, caption);
    }
    if (validation->lost) {
        snprintf(caption, sizeof caption, "It loses this solution to %s %" PRIu64 "%s.",
                 qs_place_noun(validation),
                 validation->culprit_count > 0 ? validation->culprits[0].line : 0,
                 validation->culprit_count > 1 ? " and others" : "");
        qs_picture_board(&shown, validation->lost, validation->problem, NULL);
        draw_witness(drawing, &shown,
                     validation->culprit_count > 0 ? caption : "It loses this solution.");
    }
    free(shown.cells);
    return true;
}
