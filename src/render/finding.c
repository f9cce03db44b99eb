#include "render/finding.h"

#include "board/board.h"
#include "board/names.h"
#include "render/chequered.h"
#include "render/names.h"
#include "render/strength.h"
#include "render/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_DRAWN = 100,
    CULPRITS_SHOWN = 12,
    MARKS_NAMED = 8,
    LONGEST_SENTENCE = 1024
};

bool qs_finding_is_unreadable(const finding *self)
{
    return !self->validation && self->status != QS_OUT_OF_TIME &&
           self->status != QS_OUT_OF_MEMORY && self->status != QS_CANCELLED &&
           self->status != QS_CHECK_FAILED;
}

qs_verdict qs_finding_verdict(const finding *self)
{
    return self->validation ? self->validation->verdict : QS_INCONCLUSIVE;
}

const char *qs_finding_verdict_name(const finding *self)
{
    return qs_finding_is_unreadable(self) ? "unreadable" : verdict_name(qs_finding_verdict(self));
}

bool qs_finding_is_unfinished(const finding *self)
{
    const qs_strength *strength =
        qs_finding_verdict(self) == QS_EXACT ? self->validation->strength : NULL;
    return strength &&
           (strength->one_to_one == QS_UNDECIDED || strength->propagates == QS_UNDECIDED);
}

static void write_marks(FILE *out, const qs_board *problem, qs_mark mark, const char *noun)
{
    const uint32_t count = !problem           ? 0
                           : mark == QS_QUEEN ? problem->queen_count
                                              : problem->blocked_count;
    if (count == 0)
        return;
    fputs(mark == QS_BLOCKED && problem->queen_count > 0 ? " and " : " with ", out);
    if (count > MARKS_NAMED)
        fprintf(out, "%u ", count);
    fprintf(out, "%s%s", noun, plural(count));
    for (size_t i = 0, named = 0; count <= MARKS_NAMED && named < count; i++)
        if (problem->marks[i] == mark)
            fprintf(out, "%s%s", named++ > 0 ? "," : " ",
                    qs_name_of(problem->size, qs_square_at(problem->size, i)).text);
}

static void write_verdict(const finding *self, screen where)
{
    enum {
        RED = 31,
        GREEN = 32,
        YELLOW = 33
    };
    const qs_verdict verdict = qs_finding_verdict(self);
    qs_write_text(where.out, self->file, FOR_TERMINAL);
    if (where.colour)
        fprintf(where.out, ": \033[1;%dm%s\033[0m",
                verdict == QS_EXACT   ? GREEN
                : verdict == QS_WRONG ? RED
                                      : YELLOW,
                qs_finding_verdict_name(self));
    else
        fprintf(where.out, ": %s", qs_finding_verdict_name(self));
    if (!self->validation)
        return;
    fputs(verdict == QS_EXACT && self->up_to_symmetry ? " up to symmetry" : "", where.out);
    write_marks(where.out, self->validation->problem, QS_QUEEN, "given queen");
    write_marks(where.out, self->validation->problem, QS_BLOCKED, "blocked square");
    fputs(" (", where.out);
    qs_write_text(where.out, self->validation->assumed, FOR_TERMINAL);
    fputc(')', where.out);
    if (self->strict && self->form_fault) {
        fputs("; solvers reject its form, at ", where.out);
        qs_write_text(where.out, self->form_fault, FOR_TERMINAL);
    }
}

static const char *place_noun(const qs_validation *validation)
{
    return validation->by_clause ? "clause" : "line";
}

static bool has_witness(const qs_validation *validation)
{
    return validation->sound == QS_NO || validation->complete == QS_NO;
}

/* A file for another size is wrong with neither direction looked at. */
static bool is_open(const qs_validation *validation, qs_truth direction)
{
    return direction == QS_UNDECIDED &&
           (validation->verdict != QS_WRONG || has_witness(validation));
}

void qs_write_finding_line(const finding *self, screen where)
{
    const qs_validation *validation = self->validation;
    FILE *out = where.out;
    write_verdict(self, where);
    if (!validation && where.width == 0) { /* a terminal shows it as an error anyway */
        fputs("; ", out);
        qs_write_text(out, self->failure, FOR_TERMINAL);
    }
    if (validation && validation->root_cause) {
        fputs(". ", out);
        qs_write_text(out, validation->root_cause, FOR_TERMINAL);
        fputc('\n', out);
        return;
    }
    if (validation && validation->spurious)
        fprintf(out, "; admits a board where %s", validation->fault.reason);
    if (validation && validation->spurious_inputs) {
        fputs("; admits values where ", out);
        qs_write_text(out, validation->reason, FOR_TERMINAL);
    }
    if (validation && validation->complete == QS_NO)
        fputs("; loses a solution", out);
    if (validation && validation->culprit_count > 0)
        fprintf(out, " to %s %" PRIu64 "%s", place_noun(validation), validation->culprits[0].line,
                validation->culprit_count > 1 ? " and others" : "");
    if (validation && is_open(validation, validation->sound))
        fputs("; soundness is open", out);
    if (validation && is_open(validation, validation->complete))
        fputs("; completeness is open", out);
    if (validation && validation->strength)
        fprintf(out, "; %s", qs_strength_summary(validation->strength).text);
    fputc('\n', out);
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
                validation->minimal ? ", and none can be spared"
                                    : " (time ran out before they were minimal)");
    for (size_t i = 0; i < count && i < CULPRITS_SHOWN; i++) {
        const qs_culprit *culprit = &validation->culprits[i];
        char line[1024];
        snprintf(line, sizeof line, "    %s %" PRIu64 ": %.60s%s  (%s)", place_noun(validation),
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

static void write_standing(const finding *self, FILE *out)
{
    const qs_validation *validation = self->validation;
    if (validation->sound == QS_YES)
        fprintf(out, "  Sound: %s.\n",
                validation->problem ? "no model is an invalid board"
                                    : "the inputs of every model are a solution");
    else if (is_open(validation, validation->sound))
        fputs(
            "  Soundness is open: no invalid model was found, nor ruled out, within the limits.\n",
            out);
    if (validation->complete == QS_YES)
        fprintf(out, "  Complete: %s %s a model.\n",
                self->up_to_symmetry ? "a solution of every class" : "every solution",
                validation->problem ? "is" : "extends to");
    else if (is_open(validation, validation->complete))
        fputs("  Completeness is open: no lost solution was found, nor ruled out, within the "
              "limits.\n",
              out);
    if (validation->counted && validation->kept < validation->solutions)
        fprintf(out,
                "  It keeps %" PRIu64 " of the %" PRIu64 " solution%s and loses %" PRIu64 ".\n",
                validation->kept, validation->solutions, plural(validation->solutions),
                validation->solutions - validation->kept);
    else if (validation->counted)
        fprintf(out, "  The problem has %" PRIu64 " solution%s.\n", validation->solutions,
                plural(validation->solutions));
    if (validation->strength)
        qs_write_strength(validation, out);
    if (validation->verdict == QS_INCONCLUSIVE || qs_finding_is_unfinished(self))
        fputs("  A higher --time-limit may settle it.\n", out);
}

static bool make_picture(const qs_validation *validation, picture *shown)
{
    shown->size = qs_board_size(validation->problem);
    shown->cells = calloc(shown->size, shown->size);
    return shown->cells != NULL;
}

static bool write_boards(const finding *self, screen where)
{
    const qs_validation *validation = self->validation;
    FILE *out = where.out;
    picture shown;
    if (!make_picture(validation, &shown))
        return false;
    if (validation->spurious) {
        fprintf(out, "  It admits an invalid board: %s.\n", validation->fault.reason);
        write_board(where, &shown, validation->spurious, validation->problem, &validation->fault);
        write_literals(out, validation->spurious_literals, shown.size);
        qs_write_paragraph(out, validation->advice, 2);
        fputc('\n', out);
    }
    if (validation->lost) {
        fprintf(out, "  It loses this solution%s.\n",
                self->up_to_symmetry ? ", and all its rotations and reflections" : "");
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

bool qs_write_finding(const finding *self, screen where)
{
    const qs_validation *validation = self->validation;
    FILE *out = where.out;
    write_verdict(self, where);
    fputs(validation ? "\n\n" : "\n", out);
    if (!validation)
        return true;
    if (validation->root_cause)
        qs_write_paragraph(out, validation->root_cause, 2);
    if (validation->root_cause && has_witness(validation))
        fputc('\n', out);
    if (validation->problem && !write_boards(self, where))
        return false;
    write_inputs(validation, out);
    write_standing(self, out);
    return true;
}

static void draw_line(svg *drawing, const char *text)
{
    qs_svg_caption(drawing, text, false, SVG_MARGIN, drawing->height - SVG_MARGIN);
}

static void draw_true_inputs(svg *drawing, const char *verb, const char *literals)
{
    char caption[LONGEST_SENTENCE];
    snprintf(caption, sizeof caption, "It %s these true inputs: %s", verb,
             *literals ? literals : "none");
    draw_line(drawing, caption);
}

static void draw_witness(svg *drawing, picture *shown, const char *caption)
{
    qs_svg_caption(drawing, caption, false, SVG_MARGIN, drawing->height - SVG_MARGIN / 2);
    qs_svg_board(drawing, shown, SVG_MARGIN, drawing->height - SVG_MARGIN * 3 / 4);
}

bool qs_draw_finding(const finding *self, svg *drawing)
{
    const qs_validation *validation = self->validation;
    char *title = NULL;
    picture shown = {0};
    if (asprintf(&title, "%s: %s", self->file, qs_finding_verdict_name(self)) < 0)
        return false;
    qs_svg_caption(drawing, title, true, SVG_MARGIN, drawing->height);
    draw_line(drawing, validation ? validation->assumed : self->failure);
    free(title);
    if (!validation)
        return true;
    if (validation->root_cause)
        draw_line(drawing, validation->root_cause);
    if (validation->strength)
        draw_line(drawing, qs_strength_summary(validation->strength).text);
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
                 place_noun(validation),
                 validation->culprit_count > 0 ? validation->culprits[0].line : 0,
                 validation->culprit_count > 1 ? " and others" : "");
        qs_picture_board(&shown, validation->lost, validation->problem, NULL);
        draw_witness(drawing, &shown,
                     validation->culprit_count > 0 ? caption : "It loses this solution.");
    }
    free(shown.cells);
    return true;
}
