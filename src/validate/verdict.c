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

/* The reading has all of the file's variables, and the clauses treat them as squares. */
static bool has_the_squares(const qs_numbering *reading)
{
    return reading->basis == QS_GUESSED && reading->kind == QS_READ_SQUARES &&
           !reading->fit.has_auxiliary;
}

static bool keeps_solutions(const qs_candidate *self, uint64_t more_than)
{
    const qs_findings *findings = &self->findings;
    return findings->counted
               ? findings->kept > more_than
               : findings->complete == QS_YES || self->reading->fit.solutions > more_than;
}

static bool is_size_certain(const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    if (!reading->size_is_guessed || has_the_squares(reading))
        return true;
    if (reading->size < SMALLEST_TELLING_SIZE)
        return !reading->fit.has_auxiliary && keeps_solutions(self, 0);
    return reading->basis != QS_ASSUMED ||
           (self->findings.sound == QS_YES && keeps_solutions(self, 0));
}

static bool condemns(const qs_evidence *evidence, const qs_candidate *self)
{
    const qs_numbering *reading = self->reading;
    const qs_findings *findings = &self->findings;
    const bool is_one_sided = findings->sound == QS_YES || findings->complete == QS_YES;
    const bool no_order_fits = is_one_sided || (evidence->boards.is_known &&
                                                evidence->boards.value != findings->solutions);
    return reading->basis == QS_STATED || is_close(reading) ||
           (has_the_squares(reading) && no_order_fits) ||
           (is_one_sided && keeps_solutions(self, CHANCE_SOLUTIONS) &&
            (reading->basis == QS_GUESSED || findings->sound == QS_YES));
}

/* Up to symmetry, one model may stand for eight solutions. */
static bool has_too_few_models(const qs_evidence *evidence, const qs_findings *findings)
{
    const uint64_t solutions = findings->counted ? findings->solutions : findings->lost != NULL;
    const uint64_t share = evidence->options->up_to_symmetry ? QS_SYMMETRIES : 1;
    return evidence->models.is_known && evidence->models.value * share < solutions;
}

/* A reading that the caller or the names have stated is not overruled by one that was found. */
static qs_ruling rule_on_exact(const qs_evidence *evidence, const qs_candidate *exact)
{
    const qs_candidate *best = evidence->candidates;
    const qs_numbering *reading = exact->reading;
    const qs_options *options = evidence->options;
    const bool needs_turn = reading->symmetry != 0 && reading->orientation != QS_ANY_SIDE_UP &&
                            options->orientation != QS_ANY_SIDE;
    if (needs_turn && (options->orientation == QS_AS_NUMBERED || options->strict))
        return (qs_ruling){QS_AS_PROVED, exact - 1, exact};
    if (needs_turn)
        return (qs_ruling){QS_SIDE_IN_DOUBT, exact, NULL};
    if (best->reading->basis == QS_STATED && best->reading->source != QS_FROM_COMMENTS &&
        reading->basis != QS_STATED)
        return (qs_ruling){QS_AS_PROVED, best, exact};
    return (qs_ruling){is_size_certain(exact) ? QS_AS_PROVED : QS_READING_IN_DOUBT, exact, NULL};
}

qs_ruling qs_decide(const qs_evidence *evidence)
{
    const qs_candidate *best = evidence->candidates;
    const qs_candidate *last = best + evidence->count - 1;
    const uint32_t size = best->reading->size;
    if (last->reading->size != size && is_size_certain(last) &&
        (qs_is_exact(&last->findings) || is_close(last->reading)) &&
        (!qs_is_exact(&best->findings) || keeps_solutions(best, 0)))
        return (qs_ruling){QS_FOR_ANOTHER_SIZE, last, NULL};

    for (const qs_candidate *each = best; each <= last && each->reading->size == size; each++) {
        if (qs_is_exact(&each->findings))
            return rule_on_exact(evidence, each);
        if (!qs_is_wrong(&each->findings))
            return (qs_ruling){QS_AS_PROVED, each, NULL};
    }
    if (is_size_certain(best) && condemns(evidence, best))
        return (qs_ruling){QS_AS_PROVED, best, NULL};
    if (is_size_certain(best) && has_too_few_models(evidence, &best->findings))
        return (qs_ruling){QS_TOO_FEW_MODELS, best, NULL};
    return (qs_ruling){QS_READING_IN_DOUBT, best, NULL};
}
