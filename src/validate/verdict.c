/* What is proved under a reading is a fact about that reading. It is a verdict on the file only if
 * the reading is the one that its author meant, or if it makes no difference which is.
 *
 * A correct file looks wrong under every reading but its own, and nearly always on both sides: it
 * admits invalid boards, and it loses solutions. So a side that holds anchors a reading, as does a
 * close fit. Any file without a model is exact for a problem without a solution, so that is
 * evidence for no reading, and for no size. */
#include "validate/verdict.h"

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

/* Other variables lie between its rows, and may be more squares. */
static bool may_be_part(const qs_numbering *reading)
{
    return reading->kind == QS_READ_SQUARES && reading->fit.has_auxiliary &&
           reading->layout.row_stride != reading->size;
}

/* It has the right variables, though perhaps in the wrong order: they are all that the file has, or
 * the first ones, which its clauses divide into lines. */
static bool has_the_squares(const qs_numbering *reading)
{
    const qs_fit *fit = &reading->fit;
    return reading->kind == QS_READ_SQUARES &&
           !(reading->basis == QS_ASSUMED && reading->size_is_guessed) &&
           (!fit->has_auxiliary ||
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

/* One side holds of more than so many solutions, or else most of them are kept. */
static bool is_anchored(const qs_candidate *self, uint64_t by_more_than)
{
    const qs_findings *findings = &self->findings;
    if (self->reading->basis != QS_GUESSED ||
        (self->reading->fit.is_unusual && findings->sound != QS_YES))
        return false;
    return is_one_sided(self)
               ? keeps_more_than(self, by_more_than)
               : !is_picked(self->reading) && keeps_more_than(self, CHANCE_SOLUTIONS) &&
                     2 * findings->kept > findings->solutions;
}

/* Literals that were picked to fit always do so fairly well, so they must keep some solution too.
 */
static bool fits_closely(const qs_candidate *self)
{
    const bool looks_misread =
        self->findings.counted && self->findings.kept == 0 && !is_one_sided(self);
    return self->reading->fit.distance < QS_CLOSE && !(is_picked(self->reading) && looks_misread);
}

/* When it may give a verdict. */

static bool settles_size(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    const qs_fit *fit = &reading->fit;
    const bool is_exact = qs_is_exact(&self->findings);
    if (!reading->size_is_guessed || is_named(reading))
        return true;
    /* One more variable to each row, and no gate that could need it, is one more column. */
    if (may_be_part(reading) && reading->layout.row_stride == reading->size + 1 && !fit->has_gates)
        return false;
    if (is_exact && keeps_more_than(self, 0))
        return reading->size >= SMALLEST_TELLING_SIZE || !fit->has_auxiliary;
    if (reading->size < SMALLEST_TELLING_SIZE)
        return fit->has_auxiliary ? qs_fits_perfectly(reading)
                                  : fit->spells_lines && (fits_closely(self) || !is_exact);
    if (reading->basis == QS_ASSUMED)
        return !fit->has_auxiliary;
    /* Part of a board keeps its own solutions, and without a model it fits as well as the whole. */
    if (may_be_part(reading) && self->findings.sound == QS_YES && self->findings.counted)
        return keeps_more_than(self, fits_closely(self) ? 0 : CHANCE_SOLUTIONS);
    const bool may_be_chance =
        fit->has_auxiliary && (is_picked(reading) || self->findings.sound != QS_YES);
    return has_the_squares(reading) || fits_closely(self) ||
           (!may_be_part(reading) && is_anchored(self, may_be_chance ? CHANCE_SOLUTIONS : 0));
}

static bool condemns(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    return reading->basis == QS_STATED || is_named(reading) || fits_closely(self) ||
           is_anchored(self, is_picked(reading) ? CHANCE_SOLUTIONS : 0);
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

/* Literals can be picked to fit a couple of solutions, so those do not outweigh a better reading.
 */
static bool is_exact_by_chance(const qs_candidate *best, const qs_candidate *self)
{
    return !qs_numbering_is_any_turn(self->reading, best->reading) && is_picked(self->reading) &&
           !keeps_more_than(self, CHANCE_SOLUTIONS) && !fits_closely(self);
}

/* The first that is not wrong, and one that needs no turn if there is one; or NULL. */
static const qs_candidate *find_unrefuted(const qs_evidence *evidence)
{
    const qs_candidate *best = evidence->candidates;
    const qs_candidate *found = NULL;
    for (const qs_candidate *each = best; each < best + evidence->count; each++)
        if (each->reading->size == best->reading->size && !qs_is_wrong(&each->findings) &&
            !is_exact_by_chance(best, each) &&
            (!found ||
             (needs_turn(evidence, found->reading) && !needs_turn(evidence, each->reading))))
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
    return (qs_ruling){settles_size(exact) ? QS_AS_PROVED : QS_READING_IN_DOUBT, exact, NULL};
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
    return other->reading->size != best->reading->size && settles_size(other) &&
           !is_exact_by_chance(best, other) &&
           (qs_is_exact(&other->findings) ||
            (fits_closely(other) &&
             (other->reading->size > best->reading->size || !other->reading->fit.has_auxiliary))) &&
           (!qs_is_exact(&best->findings) || keeps_more_than(best, 0));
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
