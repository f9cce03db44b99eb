/* What is proved under a reading is a fact about that reading. It is a verdict on the file only if
 * the reading is the one that its author meant, or if it makes no difference which is.
 *
 * A correct file looks wrong under every reading but its own, and nearly always on both sides: it
 * admits invalid boards, and it loses solutions. A fault on one side alone is anchored by the other
 * side, which a misreading would not pass. And any file without a model is exact for a problem
 * without a solution, so that is evidence for no reading. */
#include "validate/verdict.h"

enum {
    SMALLEST_TELLING_SIZE = 4, /* below it, any few clauses look like a board */
    CHANCE_SOLUTIONS = 2       /* so few can survive a misreading */
};

static bool is_close(const qs_numbering *reading)
{
    return reading->fit.distance < QS_CLOSE;
}

/* The reading has the right variables, though perhaps in the wrong order: they are all that the
 * file has, or they are one unbroken run that its clauses divide into lines. */
static bool has_the_squares(const qs_numbering *reading)
{
    if (reading->kind != QS_READ_SQUARES ||
        (reading->basis == QS_ASSUMED && reading->size_is_guessed))
        return false;
    return !reading->fit.has_auxiliary ||
           (reading->fit.spells_lines && reading->layout.row_stride == reading->size);
}

static bool keeps_solutions(const qs_candidate *self, uint64_t more_than)
{
    const qs_findings *findings = &self->findings;
    return findings->counted
               ? findings->kept > more_than
               : findings->complete == QS_YES || self->reading->fit.solutions > more_than;
}

static bool is_one_sided(const qs_candidate *self)
{
    return self->findings.sound == QS_YES || self->findings.complete == QS_YES;
}

/* Its models are solutions, or it keeps most solutions. */
static bool is_anchored(const qs_candidate *self, uint64_t by_more_than)
{
    const qs_findings *findings = &self->findings;
    return is_one_sided(self)
               ? keeps_solutions(self, by_more_than)
               : findings->kept > CHANCE_SOLUTIONS && 2 * findings->kept > findings->solutions;
}

static bool is_named(const qs_numbering *reading)
{
    return reading->is_named && reading->basis != QS_ASSUMED;
}

static bool is_size_certain(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    if (!reading->size_is_guessed || is_named(reading))
        return true;
    if (qs_is_exact(&self->findings) && keeps_solutions(self, 0))
        return reading->size >= SMALLEST_TELLING_SIZE || !reading->fit.has_auxiliary;
    if (reading->size < SMALLEST_TELLING_SIZE)
        return !reading->fit.has_auxiliary && reading->fit.spells_lines &&
               (is_close(reading) || !qs_is_exact(&self->findings));
    return is_close(reading) || has_the_squares(reading) ||
           (reading->basis == QS_ASSUMED
                ? !reading->fit.has_auxiliary
                : is_anchored(self, reading->fit.has_auxiliary ? CHANCE_SOLUTIONS : 0));
}

static bool condemns(const qs_evidence *evidence, const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    const bool no_order_fits =
        is_one_sided(self) ||
        (evidence->boards.is_known && evidence->boards.value != self->findings.solutions);
    return reading->basis == QS_STATED || is_named(reading) || is_close(reading) ||
           (has_the_squares(reading) && no_order_fits) ||
           (reading->basis == QS_GUESSED && is_anchored(self, 0));
}

/* Up to symmetry, one model may stand for eight solutions. */
static bool fails_under_any_reading(const qs_evidence *evidence, const qs_findings *findings)
{
    const uint64_t solutions = findings->counted ? findings->solutions : findings->lost != NULL;
    const uint64_t share = evidence->options->up_to_symmetry ? QS_SYMMETRIES : 1;
    return evidence->models.is_known &&
           (evidence->models.value * share < solutions || (findings->counted && solutions == 0));
}

static bool needs_turn(const qs_evidence *evidence, const qs_numbering *reading)
{
    return reading->symmetry != 0 && reading->orientation != QS_ANY_SIDE_UP &&
           evidence->options->orientation != QS_ANY_SIDE;
}

/* Literals that are picked one by one can be made to fit a couple of solutions. */
static bool is_exact_by_chance(const qs_evidence *evidence, const qs_candidate *self)
{
    const qs_candidate *best = evidence->candidates;
    return self->reading->orientation == QS_ANY_SIDE_UP &&
           !keeps_solutions(self, CHANCE_SOLUTIONS) &&
           best->reading->orientation != QS_ANY_SIDE_UP && best->reading->basis == QS_GUESSED &&
           condemns(evidence, best);
}

/* The first that is not wrong, and one that needs no turn if there is one; or NULL. */
static const qs_candidate *find_unrefuted(const qs_evidence *evidence)
{
    const qs_candidate *best = evidence->candidates;
    const qs_candidate *found = NULL;
    for (const qs_candidate *each = best; each < best + evidence->count; each++)
        if (each->reading->size == best->reading->size && !qs_is_wrong(&each->findings) &&
            !is_exact_by_chance(evidence, each) &&
            (!found ||
             (needs_turn(evidence, found->reading) && !needs_turn(evidence, each->reading))))
            found = each;
    return found;
}

/* A reading that the caller or the names have stated is not overruled by one that was found. */
static qs_ruling rule_on_exact(const qs_evidence *evidence, const qs_candidate *exact)
{
    const qs_candidate *best = evidence->candidates;
    const qs_options *options = evidence->options;
    if (needs_turn(evidence, exact->reading))
        return options->orientation == QS_AS_NUMBERED || options->strict
                   ? (qs_ruling){QS_AS_PROVED, exact - 1, exact}
                   : (qs_ruling){QS_SIDE_IN_DOUBT, exact, NULL};
    if (best->reading->basis == QS_STATED && best->reading->source != QS_FROM_COMMENTS &&
        exact->reading->basis != QS_STATED)
        return (qs_ruling){QS_AS_PROVED, best, exact};
    return (qs_ruling){is_size_certain(exact) ? QS_AS_PROVED : QS_READING_IN_DOUBT, exact, NULL};
}

qs_ruling qs_decide(const qs_evidence *evidence)
{
    const qs_candidate *best = evidence->candidates;
    const qs_candidate *last = best + evidence->count - 1;
    if (last->reading->size != best->reading->size && is_size_certain(last) &&
        (qs_is_exact(&last->findings) || is_close(last->reading)) &&
        (!qs_is_exact(&best->findings) || keeps_solutions(best, 0)))
        return (qs_ruling){QS_FOR_ANOTHER_SIZE, last, NULL};

    const qs_candidate *unrefuted = find_unrefuted(evidence);
    if (unrefuted)
        return qs_is_exact(&unrefuted->findings) ? rule_on_exact(evidence, unrefuted)
                                                 : (qs_ruling){QS_AS_PROVED, unrefuted, NULL};
    if (is_size_certain(best) && condemns(evidence, best))
        return (qs_ruling){QS_AS_PROVED, best, NULL};
    if (is_size_certain(best) && fails_under_any_reading(evidence, &best->findings))
        return (qs_ruling){QS_WRONG_HOWEVER_READ, best, NULL};
    return (qs_ruling){QS_READING_IN_DOUBT, best, NULL};
}
