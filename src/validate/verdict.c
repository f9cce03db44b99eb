/* What is proved under a reading is a fact about that reading. It is a verdict on the file only if
 * the reading is the one that its author meant, or if it makes no difference which is.
 *
 * A correct file looks wrong under every reading but its own, and nearly always on both sides: it
 * admits invalid boards, and it loses solutions. So a side that holds anchors a reading, as does a
 * close fit. Any file without a model is exact for a problem without a solution, so that is
 * evidence for no reading, and for no size. */
#include "validate/verdict.h"

#include <stdlib.h>

enum {
    SMALLEST_TELLING_SIZE = 4, /* below it, any few clauses look like a board */
    CHANCE_SOLUTIONS = 2       /* so few can survive a misreading */
};

/* What speaks for a reading. */

static bool is_picked(const qs_numbering *reading)
{
    return reading->orientation == QS_ANY_SIDE_UP;
}

static bool is_named(const qs_numbering *reading)
{
    return reading->is_named && reading->basis != QS_ASSUMED;
}

/* Other variables lie between its rows, and may be more of the board. */
static bool may_be_part(const qs_numbering *reading)
{
    if (!reading->fit.has_auxiliary || reading->kind == QS_READ_SQUARES)
        return reading->fit.has_auxiliary && reading->layout.row_stride != reading->size;
    const qs_literal second_row = qs_conjunction_of(reading, reading->size).literals[0];
    return abs(qs_variable(second_row) - qs_variable(reading->literals[0])) != (int)reading->width;
}

/* It has the right variables, though perhaps in the wrong order: they are all that the file has, or
 * its clauses divide them into rows and columns, or they are the first ones and divided into lines.
 */
static bool has_the_squares(const qs_numbering *reading)
{
    const qs_fit *fit = &reading->fit;
    return reading->kind == QS_READ_SQUARES &&
           !(reading->basis == QS_ASSUMED && reading->size_is_guessed) &&
           (!fit->has_auxiliary || fit->spells_both ||
            (fit->spells_lines && reading->layout.first_variable == 1 && !may_be_part(reading)));
}

static bool is_one_sided(const qs_candidate *self)
{
    return self->findings.sound == QS_YES || self->findings.complete == QS_YES;
}

static bool keeps_more_than(const qs_candidate *self, uint64_t solutions)
{
    const qs_findings *findings = &self->findings;
    return findings->counted
               ? findings->kept > solutions
               : findings->complete == QS_YES || self->reading->fit.solutions > solutions;
}

static bool is_far_fetched(const qs_candidate *self)
{
    return self->reading->fit.is_unusual && self->findings.sound != QS_YES;
}

/* One side holds of more than so many solutions, or else most of them are kept. */
static bool is_anchored(const qs_candidate *self, uint64_t by_more_than)
{
    const qs_findings *findings = &self->findings;
    if (self->reading->basis != QS_GUESSED || is_far_fetched(self))
        return false;
    return is_one_sided(self)
               ? keeps_more_than(self, by_more_than)
               : !is_picked(self->reading) && keeps_more_than(self, CHANCE_SOLUTIONS) &&
                     2 * findings->kept > findings->solutions;
}

static bool is_confirmed(const qs_candidate *self)
{
    return is_one_sided(self) && is_anchored(self, CHANCE_SOLUTIONS);
}

static bool fits_tightly(const qs_candidate *self)
{
    return self->reading->fit.distance < QS_CLOSE / 2;
}

/* Literals that were picked to fit always do so fairly well, so they must keep more solutions than
 * chance does. Without auxiliary variables, counting the models can decide, so a loose fit must
 * keep most. */
static bool fits_closely(const qs_candidate *self)
{
    const bool needs_most = !fits_tightly(self) && !self->reading->fit.has_auxiliary;
    const uint64_t few = needs_most ? self->findings.solutions / 2 : CHANCE_SOLUTIONS;
    const bool looks_misread =
        self->findings.counted && self->findings.kept <= few && !is_one_sided(self);
    return self->reading->fit.distance < QS_CLOSE && !(is_picked(self->reading) && looks_misread);
}

/* When it may give a verdict. */

/* Any few clauses look like a tiny board, so they must show it. */
static bool shows_tiny_board(const qs_candidate *self)
{
    const qs_fit *fit = &self->reading->fit;
    if (fit->has_auxiliary)
        return qs_fits_perfectly(self->reading);
    return fit->spells_lines && (fits_closely(self) || !qs_is_exact(&self->findings));
}

static bool settles_size(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    const qs_fit *fit = &reading->fit;
    const bool is_exact = qs_is_exact(&self->findings);
    if (!reading->size_is_guessed || is_named(reading))
        return true;
    if (fit->is_part)
        return false;
    if (is_exact && keeps_more_than(self, 0) && !(fit->has_more_squares && may_be_part(reading)))
        return reading->size >= SMALLEST_TELLING_SIZE || !fit->has_auxiliary;
    if (fit->has_more_squares)
        return false;
    if (reading->size < SMALLEST_TELLING_SIZE)
        return shows_tiny_board(self);
    if (reading->basis == QS_ASSUMED)
        return !fit->has_auxiliary;
    if (!is_picked(reading) && (fit->spells_both || (fit->spells_lines && is_confirmed(self))))
        return true;
    /* Part of a board keeps its own solutions, and without a model it fits as well as the whole. */
    if ((may_be_part(reading) || (fit->has_auxiliary && reading->kind != QS_READ_SQUARES)) &&
        self->findings.sound == QS_YES && self->findings.counted)
        return keeps_more_than(self, fits_closely(self) ? 0 : CHANCE_SOLUTIONS);
    if (may_be_part(reading))
        return reading->kind == QS_READ_SQUARES ? fits_closely(self) : fits_tightly(self);
    const bool may_be_chance =
        fit->has_auxiliary && (is_picked(reading) || self->findings.sound != QS_YES);
    return (has_the_squares(reading) && (fit->spells_lines || is_one_sided(self))) ||
           fits_closely(self) || is_anchored(self, may_be_chance ? CHANCE_SOLUTIONS : 0);
}

/* A square that is in no solution is tested by none, so any variable that is always false passes
 * for it. So the clauses must bear a guess out, or else many solutions. */
static bool acquits(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    const qs_fit *fit = &reading->fit;
    if (reading->basis != QS_GUESSED || is_named(reading) || !fit->has_auxiliary ||
        !keeps_more_than(self, 0) || (fits_tightly(self) && !fit->has_impostor))
        return true;
    if (reading->kind != QS_READ_SQUARES && !is_picked(reading))
        return fits_closely(self) || keeps_more_than(self, 1);
    return is_picked(reading) ? keeps_more_than(self, CHANCE_SOLUTIONS)
                              : (fit->only_omits && !fit->has_impostor) || fit->spells_lines;
}

static bool condemns(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    return reading->basis == QS_STATED || is_named(reading) || fits_closely(self) ||
           is_anchored(self, is_picked(reading) ? CHANCE_SOLUTIONS : 0);
}

/* One misplaced square seldom changes a verdict, but a clause to add would then ruin the file. */
bool qs_may_advise(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    const qs_fit *fit = &reading->fit;
    if (reading->basis == QS_STATED || is_named(reading))
        return true;
    if (reading->kind != QS_READ_SQUARES && !fit->shows_order)
        return reading->basis == QS_ASSUMED; /* only a diagonal tells one code from another */
    if (reading->basis == QS_ASSUMED || reading->size < SMALLEST_TELLING_SIZE)
        return has_the_squares(reading);
    if (self->findings.counted && self->findings.kept == 0 && may_be_part(reading) &&
        !fit->spells_both)
        return fit->distance == 0; /* no solution has tested the squares that end its lines */
    if (fit->has_impostor || (fit->has_rival && !is_one_sided(self) && !fit->spells_both))
        return false;
    if (is_picked(reading))
        return is_confirmed(self) || (is_one_sided(self) && fits_tightly(self));
    return fits_tightly(self) || fit->spells_both ||
           (!is_far_fetched(self) &&
            (is_one_sided(self) ||
             (fit->only_omits && (fit->spells_lines || !fit->has_auxiliary))));
}

/* No order of the squares changes the number of boards, and a fault on one side alone does. */
static bool is_wrong_in_any_order(const qs_evidence *evidence, const qs_candidate *self)
{
    return has_the_squares(self->reading) &&
           (is_one_sided(self) ||
            (evidence->boards.is_known && evidence->boards.value != self->findings.solutions));
}

/* Up to symmetry, one model may stand for eight solutions. */
static bool is_wrong_however_read(const qs_evidence *evidence, const qs_findings *findings)
{
    const uint64_t solutions = findings->counted ? findings->solutions : findings->lost != NULL;
    const uint64_t share = evidence->options->up_to_symmetry ? QS_SYMMETRIES : 1;
    return evidence->models.is_known &&
           (evidence->models.value * share < solutions || (findings->counted && solutions == 0));
}

/* Which reading gives it. */

static bool needs_turn(const qs_evidence *evidence, const qs_numbering *reading)
{
    return reading->symmetry != 0 && !is_picked(reading) &&
           evidence->options->orientation != QS_ANY_SIDE;
}

/* Other literals can fit the same solutions, so those alone do not outweigh a better reading. */
static bool is_exact_by_chance(const qs_candidate *best, const qs_candidate *self)
{
    return !qs_numbering_is_any_turn(self->reading, best->reading) &&
           (!acquits(self) || (fits_tightly(best) && !fits_closely(self)));
}

/* The first that is not wrong, or NULL. Of two boards in one file, that with the lower variables
 * says which side is up. */
static const qs_candidate *find_unrefuted(const qs_evidence *evidence)
{
    const qs_candidate *best = evidence->candidates;
    const qs_candidate *found = NULL;
    for (const qs_candidate *each = best; each < best + evidence->count; each++)
        if (each->reading->size == best->reading->size && !qs_is_wrong(&each->findings) &&
            !is_exact_by_chance(best, each) &&
            (!found ||
             (needs_turn(evidence, found->reading) && !needs_turn(evidence, each->reading) &&
              each->reading->layout.first_variable < found->reading->layout.first_variable)))
            found = each;
    return found;
}

/* What the caller or the names state is not overruled by a reading that was found. */
static qs_ruling rule_on_exact(const qs_evidence *evidence, const qs_candidate *exact)
{
    const qs_numbering *first = evidence->candidates->reading;
    if (needs_turn(evidence, exact->reading))
        return qs_takes_as_numbered(evidence->options) ? (qs_ruling){QS_AS_PROVED, exact - 1, exact}
                                                       : (qs_ruling){QS_SIDE_IN_DOUBT, exact, NULL};
    if (first->basis == QS_STATED && first->source != QS_FROM_COMMENTS &&
        exact->reading->basis != QS_STATED)
        return (qs_ruling){QS_AS_PROVED, evidence->candidates, exact};
    const bool stands = settles_size(exact) && acquits(exact);
    return (qs_ruling){stands ? QS_AS_PROVED : QS_READING_IN_DOUBT, exact, NULL};
}

static qs_ruling_kind rule_on_wrong(const qs_evidence *evidence, const qs_candidate *best)
{
    if (!settles_size(best))
        return QS_READING_IN_DOUBT;
    if (condemns(best))
        return is_picked(best->reading) && !best->reading->fit.shows_order ? QS_WRONG_IN_ANY_ORDER
                                                                           : QS_AS_PROVED;
    if (is_wrong_in_any_order(evidence, best))
        return is_picked(best->reading) || !(is_one_sided(best) || best->reading->fit.only_omits)
                   ? QS_WRONG_IN_ANY_ORDER
                   : QS_AS_PROVED;
    return is_wrong_however_read(evidence, &best->findings) ? QS_WRONG_HOWEVER_READ
                                                            : QS_READING_IN_DOUBT;
}

/* A file without a model is exact for sizes 2 and 3, whatever size it was meant for. */
static bool is_for_another_size(const qs_candidate *best, const qs_candidate *other)
{
    const qs_numbering *found = other->reading;
    if (found->size == best->reading->size || !settles_size(other) ||
        is_exact_by_chance(best, other) ||
        (qs_is_exact(&best->findings) && !keeps_more_than(best, 0)))
        return false;
    if (found->size > best->reading->size ||
        (found->kind == QS_READ_SQUARES && !found->fit.has_auxiliary))
        return qs_is_exact(&other->findings) || fits_closely(other);
    /* Loops that stop short leave a smaller board inside the one that was meant. */
    return qs_is_exact(&other->findings) &&
           (!found->fit.has_auxiliary ||
            keeps_more_than(other, fits_closely(other) ? 0 : CHANCE_SOLUTIONS));
}

qs_ruling qs_decide(const qs_evidence *evidence)
{
    const qs_candidate *best = evidence->candidates;
    const qs_candidate *last = best + evidence->count - 1;
    if (is_for_another_size(best, last))
        return (qs_ruling){QS_FOR_ANOTHER_SIZE, last, NULL};
    const qs_candidate *unrefuted = find_unrefuted(evidence);
    if (!unrefuted)
        return (qs_ruling){rule_on_wrong(evidence, best), best, NULL};
    return qs_is_exact(&unrefuted->findings) ? rule_on_exact(evidence, unrefuted)
                                             : (qs_ruling){QS_AS_PROVED, unrefuted, NULL};
}
