#include "render/finding.h"

#include "board/board.h"
#include "board/names.h"
#include "render/names.h"
#include "render/strength.h"
#include "render/text.h"
#include "render/witnesses.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MARKS_NAMED = 8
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
    if (validation && validation->cut_short)
        fputs("; may be cut short", out);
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
        fprintf(out, " to %s %" PRIu64 "%s", qs_place_noun(validation),
                validation->culprits[0].line, validation->culprit_count > 1 ? " and others" : "");
    if (validation && is_open(validation, validation->sound))
        fputs("; soundness is open", out);
    if (validation && is_open(validation, validation->complete))
        fputs("; completeness is open", out);
    if (validation && validation->strength)
        fprintf(out, "; %s", qs_strength_summary(validation->strength).text);
    fputc('\n', out);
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

bool qs_write_finding(const finding *self, screen where)
{
    const qs_validation *validation = self->validation;
    FILE *out = where.out;
    write_verdict(self, where);
    fputs(validation ? "\n\n" : "\n", out);
    if (!validation)
        return true;
    if (validation->cut_short) {
        qs_write_paragraph(out, validation->cut_short, 2);
        fputc('\n', out);
    }
    if (validation->root_cause)
        qs_write_paragraph(out, validation->root_cause, 2);
    if (validation->root_cause && has_witness(validation))
        fputc('\n', out);
    if (!qs_write_witnesses(validation, where))
        return false;
    write_standing(self, out);
    return true;
}

bool qs_draw_finding(const finding *self, svg *drawing)
{
    const qs_validation *validation = self->validation;
    char *title = NULL;
    if (asprintf(&title, "%s: %s", self->file, qs_finding_verdict_name(self)) < 0)
        return false;
    qs_svg_caption(drawing, title, true, SVG_MARGIN, drawing->height);
    qs_svg_note(drawing, validation ? validation->assumed : self->failure);
    free(title);
    if (!validation)
        return true;
    if (validation->cut_short)
        qs_svg_note(drawing, validation->cut_short);
    if (validation->root_cause)
        qs_svg_note(drawing, validation->root_cause);
    if (validation->strength)
        qs_svg_note(drawing, qs_strength_summary(validation->strength).text);
    return qs_draw_witnesses(validation, drawing);
}
