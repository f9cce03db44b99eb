#include "render/diagnosis.h"

#include "board/names.h"
#include "render/terms.h"

#include <inttypes.h>
#include <string.h>

enum {
    UNITS_LISTED = 24
};

typedef struct writer {
    const qs_subject *subject;
    const qs_diagnosis *diagnosis;
    qs_validation *validation;
    qs_pool *pool;
} writer;

/* Scripts depend on the names. A cause with no `words` here has data in its sentence. */
static const struct {
    const char *name;
    bool is_root; /* it heads the diagnosis; any other follows the guilty clauses */
    const char *words;
} causes[QS_CAUSE_KINDS] = {
    [QS_CAUSE_VARIABLE_ZERO] = {"counts-from-zero", true, NULL},
    [QS_CAUSE_SHARED_VARIABLE] = {"shared-variable", true, NULL},
    [QS_CAUSE_MISSING_ZERO] = {"missing-zero", true, NULL},
    [QS_CAUSE_DECLARED_SYMMETRY] = {"symmetry-breaking", false,
                                    "Its comments say that it keeps one solution of each class, so "
                                    "validate it up to symmetry."},
    [QS_CAUSE_BLOCKING_CLAUSE] = {"blocking-clause", false, NULL},
    [QS_CAUSE_DIAGONAL_DEMANDED] = {"diagonal-demanded", false, NULL},
    [QS_CAUSE_DROPPED_SIGNS] = {"dropped-signs", true, NULL},
    [QS_CAUSE_NO_NEGATION] = {"dropped-signs", true,
                              "No literal is negated. Were the minus signs dropped?"},
    [QS_CAUSE_FLIPPED_SIGN] = {"flipped-sign", true, NULL},
    [QS_CAUSE_SHORT_LINE] = {"short-line", false, NULL},
    [QS_CAUSE_WRAPPED_DIAGONAL] = {"wrapped-diagonal", false, NULL},
    [QS_CAUSE_UNIT_QUEEN] = {"unit-queen", false, NULL},
    [QS_CAUSE_SELF_PAIR] =
        {"self-pair", false,
         "Every square is forbidden by a unit clause. Was each square paired with itself?"},
    [QS_CAUSE_SQUARE_AS_AUXILIARY] = {"square-as-auxiliary", false, NULL},
    [QS_CAUSE_REUSED_AUXILIARIES] = {"reused-auxiliaries", false, NULL},
    [QS_CAUSE_SYMMETRY] = {"symmetry-breaking", false,
                           "Every lost solution has a rotation or reflection that is kept, so this "
                           "may be symmetry breaking. If so, validate it up to symmetry."},
    [QS_CAUSE_UNIT_BLOCK] = {"unit-block", false, NULL},
    [QS_CAUSE_ROOKS] = {"rooks", true, "It places rooks, not queens: the diagonals are unguarded."},
    [QS_CAUSE_BISHOPS] =
        {"bishops", true,
         "It places bishops, not queens: the diagonals are guarded, but not the rows and columns."},
    [QS_CAUSE_NEIGHBOURS_ONLY] = {"neighbours-only", true,
                                  "Only neighbouring squares of a diagonal are kept apart, but a "
                                  "queen attacks along all of it."},
    [QS_CAUSE_LINE_END] = {"line-end-unguarded", true,
                           "The first or last square of each line seems left out: every unguarded "
                           "pair has a square at an end of its line."},
    [QS_CAUSE_BOUND_TOO_LOW] = {"bound-off-by-one", true, NULL},
    [QS_CAUSE_BOUND_TOO_HIGH] = {"bound-off-by-one", true, NULL},
    [QS_CAUSE_AT_MOST] = {"other-relation", true, NULL},
    [QS_CAUSE_AT_LEAST] = {"other-relation", true, NULL},
    [QS_CAUSE_EXACTLY] = {"other-relation", true, NULL},
    [QS_CAUSE_NEGATED_INPUTS] = {"negated-inputs", true, NULL},
};

static qs_name name_of(const writer *self, qs_literal literal)
{
    return qs_name_of(self->subject->size, qs_square_of(self->subject, literal));
}

/* "h8 (r1c8)". */
static const char *both_names(const writer *self, qs_literal literal)
{
    const qs_name chess = name_of(self, literal);
    const qs_name plain = qs_plain_name_of(qs_square_of(self->subject, literal));
    return strcmp(chess.text, plain.text) == 0
               ? qs_pool_printf(self->pool, "%s", plain.text)
               : qs_pool_printf(self->pool, "%s (%s)", chess.text, plain.text);
}

static uint64_t line_of(const qs_subject *subject, size_t clause)
{
    return clause < subject->cnf->lines.count ? subject->cnf->lines.items[clause] : 0;
}

/* "line 12", or "clause 12" if the formula was built in memory. */
static const char *place_of(const qs_subject *subject, size_t clause, qs_pool *pool)
{
    return qs_pool_printf(pool, "%s %" PRIu64, subject->cnf->is_built ? "clause" : "line",
                          line_of(subject, clause));
}

/* "That clause", if it is the one just shown. */
static const char *refer_to(const writer *self, const qs_cause *cause, const char *noun)
{
    const qs_literals *guilty = &self->diagnosis->guilty.clauses;
    return guilty->count == 1 && (size_t)guilty->items[0] == cause->clause
               ? qs_pool_printf(self->pool, "That %s", noun)
               : qs_pool_printf(self->pool, "A %s (%s)", noun,
                                place_of(self->subject, cause->clause, self->pool));
}

static const char *shared_variable(const writer *self, const qs_cause *cause)
{
    const qs_literal *pair = cause->squares.items;
    const char *more =
        cause->count == 1
            ? ""
            : qs_pool_printf(self->pool, ", and %zu more %s another's", cause->count - 1,
                             cause->count == 2 ? "square has" : "squares have");
    return qs_pool_printf(self->pool,
                          "Two squares share a variable: %s and %s are both variable %s%s. Give "
                          "each its own, as %u*row + column + 1 does.",
                          both_names(self, pair[0]), both_names(self, pair[1]),
                          qs_variable_text(self->subject, pair[1], self->pool), more,
                          self->subject->size);
}

static const char *square_as_auxiliary(const writer *self, qs_literal square)
{
    const qs_subject *subject = self->subject;
    const bool is_in_order = subject->numbering->layout.size != 0 && subject->numbers.items[1] > 0;
    qs_literal highest = 0;
    for (qs_literal other = 1; other <= subject->squares; other++)
        highest = subject->numbers.items[other] > highest ? subject->numbers.items[other] : highest;
    return qs_pool_printf(
        self->pool, "Variable %s is the square %s, but is also used as an auxiliary variable. %s",
        qs_variable_text(subject, square, self->pool), name_of(self, square).text,
        is_in_order ? qs_pool_printf(self->pool, "Start those after %d.", highest)
                    : "Give each its own.");
}

static bool blocks_given_queen(const writer *self, const qs_cause *cause)
{
    const qs_literal square = qs_clause_at(&self->subject->formula, cause->clause).literals[0];
    return square < 0 && self->subject->problem->marks[-square - 1] == QS_QUEEN;
}

static const char *sentence_of(const writer *self, const qs_cause *cause)
{
    const qs_subject *subject = self->subject;
    qs_pool *pool = self->pool;
    const qs_literal *squares = cause->squares.items;
    switch (cause->kind) {
    case QS_CAUSE_VARIABLE_ZERO:
        return qs_pool_printf(pool,
                              "It counts its variables from 0, but variable 0 ends each clause "
                              "that it is in (first on line %" PRIu64 "). Add 1 to every variable.",
                              subject->cnf->slips.zero_line);
    case QS_CAUSE_SHARED_VARIABLE:
        return shared_variable(self, cause);
    case QS_CAUSE_MISSING_ZERO:
        return qs_pool_printf(
            pool,
            "A 0 is missing at the end of line %" PRIu64
            ", so its clause runs on into the next line. End every clause with 0.",
            subject->cnf->slips.unclosed_line);
    case QS_CAUSE_BLOCKING_CLAUSE:
        return qs_pool_printf(pool,
                              "%s forbids a whole solution. It may be a blocking clause left over "
                              "from an enumeration.",
                              refer_to(self, cause, "clause"));
    case QS_CAUSE_DIAGONAL_DEMANDED:
        return qs_pool_printf(pool,
                              "%s demands a queen on a diagonal. A diagonal holds at most one "
                              "queen, and may be empty.",
                              refer_to(self, cause, "clause"));
    case QS_CAUSE_DROPPED_SIGNS:
    case QS_CAUSE_FLIPPED_SIGN:
        return qs_pool_printf(
            pool, "%s. \"%s\" should be \"%s\".",
            cause->kind == QS_CAUSE_FLIPPED_SIGN
                ? qs_pool_printf(pool, "One clause has a flipped sign (%s)",
                                 place_of(subject, cause->clause, pool))
                : qs_pool_printf(pool,
                                 "Minus signs were dropped: %zu clauses on squares that attack "
                                 "each other do not negate both",
                                 cause->count),
            qs_clause_text(subject, qs_clause_at(&subject->formula, cause->clause), pool),
            qs_clause_text(subject, qs_clause_of(&cause->mended), pool));
    case QS_CAUSE_SHORT_LINE:
        return qs_pool_printf(
            pool, "%s leaves out one square of its %s. Does a loop stop before the last square?",
            refer_to(self, cause, "clause"),
            cause->mended.items[1] - cause->mended.items[0] == 1 ? "row" : "column");
    case QS_CAUSE_WRAPPED_DIAGONAL:
        return qs_pool_printf(pool,
                              "%s and %s share a line only if it wraps round the edge of the "
                              "board. Stop each row and diagonal at the edge.",
                              name_of(self, squares[1]).text, name_of(self, squares[0]).text);
    case QS_CAUSE_UNIT_QUEEN:
    case QS_CAUSE_UNIT_BLOCK:
        if (blocks_given_queen(self, cause))
            return qs_pool_printf(pool,
                                  "%s empties the square of a given queen. Is its sign flipped?",
                                  refer_to(self, cause, "unit clause"));
        return qs_pool_printf(
            pool, "%s %s %s. If that is intended, make it part of the problem.",
            refer_to(self, cause, "unit clause"),
            cause->kind == QS_CAUSE_UNIT_QUEEN ? "puts a queen on" : "blocks",
            name_of(self, qs_clause_at(&subject->formula, cause->clause).literals[0]).text);
    case QS_CAUSE_SQUARE_AS_AUXILIARY:
        return square_as_auxiliary(self, squares[0]);
    case QS_CAUSE_REUSED_AUXILIARIES:
        return qs_pool_printf(pool,
                              "%s and %s share no line, but auxiliary variables tie them together, "
                              "so those are reused between lines. Take fresh ones for each line.",
                              name_of(self, squares[1]).text, name_of(self, squares[0]).text);
    default:
        if (causes[cause->kind].words)
            return causes[cause->kind].words;
        assert(!subject->problem);
        return qs_pool_printf(pool, "It is an exact encoding of \"%s\" instead.%s",
                              qs_count_text(cause->relation, cause->bound, pool),
                              cause->kind == QS_CAUSE_NEGATED_INPUTS ? " Are the inputs negated?"
                              : cause->kind < QS_CAUSE_AT_MOST       ? " Is a bound off by one?"
                                                                     : "");
    }
}

/* The flag that would state what the cause describes, or NULL. */
static const char *flag_of(const writer *self, const qs_cause *cause)
{
    if (cause->kind == QS_CAUSE_SYMMETRY || cause->kind == QS_CAUSE_DECLARED_SYMMETRY)
        return "--up-to-symmetry";
    if (cause->kind != QS_CAUSE_UNIT_QUEEN && cause->kind != QS_CAUSE_UNIT_BLOCK)
        return NULL;
    if (cause->kind == QS_CAUSE_UNIT_BLOCK && blocks_given_queen(self, cause))
        return NULL;
    if (cause->squares.count > UNITS_LISTED ||
        (cause->kind == QS_CAUSE_UNIT_BLOCK && self->validation->flags))
        return "--board FILE";
    const char *flag = cause->kind == QS_CAUSE_UNIT_QUEEN ? "--queen " : "--block ";
    for (size_t i = 0; i < cause->squares.count; i++)
        flag = qs_pool_printf(
            self->pool, "%s%s%s", flag, i > 0 ? "," : "",
            qs_plain_name_of(qs_square_of(self->subject, cause->squares.items[i])).text);
    return flag;
}

static void word_causes(const writer *self)
{
    qs_validation *validation = self->validation;
    const char **names = qs_pool_alloc(self->pool, QS_MOST_CAUSES, sizeof *names);
    validation->causes = names;
    for (size_t i = 0; names && i < self->diagnosis->cause_count; i++) {
        const qs_cause *cause = &self->diagnosis->causes[i];
        const char **text =
            causes[cause->kind].is_root ? &validation->root_cause : &validation->cause;
        const char *sentence = sentence_of(self, cause);
        const char *flag = flag_of(self, cause);
        *text = *text ? qs_pool_printf(self->pool, "%s %s", *text, sentence) : sentence;
        validation->flags = flag ? flag : validation->flags;
        names[validation->cause_count++] = causes[cause->kind].name;
    }
}

/* What the other unguarded pairs have in common, or NULL. */
static const char *common_trait(const writer *self, const qs_census *census)
{
    static const char *const directions[QS_DIRECTIONS] = {"in rows", "in columns",
                                                          "on diagonals that run down to the right",
                                                          "on diagonals that run down to the left"};
    const qs_literal *pair = self->diagnosis->gap.mend.items;
    const uint64_t *counts = census->by_direction;
    if (census->with_first == census->others || census->with_second == census->others)
        return qs_pool_printf(self->pool, "with %s",
                              name_of(self, pair[census->with_first != census->others]).text);
    if (census->on_same_line == census->others)
        return "on that same line";
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++)
        if (counts[direction] == census->others)
            return directions[direction];
    if (counts[QS_ALONG_ROW] + counts[QS_DOWN_COLUMN] > 0)
        return counts[QS_DOWN_RIGHT] + counts[QS_DOWN_LEFT] == 0 ? "in rows and columns" : NULL;
    return census->on_longest_diagonals == 0 ? "on diagonals other than the two longest"
                                             : "on diagonals";
}

static const char *other_pairs(const writer *self, const qs_census *census)
{
    const uint64_t *counts = census->by_direction;
    if (census->others == 0)
        return census->whole ? " No other pair is unguarded." : "";
    const bool one = census->others == 1;
    const char *trait = common_trait(self, census);
    const char *detail = trait ? qs_pool_printf(self->pool, ", %s%s", one ? "" : "all ", trait)
                               : qs_pool_printf(self->pool,
                                                ": %" PRIu64 " in rows, %" PRIu64
                                                " in columns and %" PRIu64 " on diagonals",
                                                counts[QS_ALONG_ROW], counts[QS_DOWN_COLUMN],
                                                counts[QS_DOWN_RIGHT] + counts[QS_DOWN_LEFT]);
    return qs_pool_printf(self->pool, " %s%" PRIu64 " more %s unguarded%s.",
                          census->whole ? "" : "At least ", census->others,
                          one ? "pair is" : "pairs are", detail);
}

/* What follows "No clause". */
static const char *missing_rule(const writer *self, qs_fault_kind fault)
{
    const qs_subject *subject = self->subject;
    const qs_gap *gap = &self->diagnosis->gap;
    const qs_literal *pair = gap->mend.items;
    const bool has_numbers = subject->inputs > subject->squares;
    if (fault == QS_FAULT_ATTACK && has_numbers)
        return qs_pool_printf(self->pool, "keeps %s and %s apart", name_of(self, pair[0]).text,
                              name_of(self, pair[1]).text);
    if (fault == QS_FAULT_ATTACK)
        return qs_pool_printf(self->pool, "keeps variables %s and %s apart",
                              qs_variable_text(subject, -pair[0], self->pool),
                              qs_variable_text(subject, -pair[1], self->pool));
    if (has_numbers)
        return gap->names_no_column ? "forbids values of a row's variables that name no column"
                                    : "forbids that column for the row";
    return fault == QS_FAULT_EMPTY_ROW       ? "demands a queen in that row"
           : fault == QS_FAULT_MISSING_QUEEN ? "places that queen"
                                             : "keeps that square empty";
}

static const char *advise_on_board(const writer *self)
{
    const qs_gap *gap = &self->diagnosis->gap;
    const qs_fault_kind fault = self->validation->fault.kind;
    const char *more = "";
    if (fault == QS_FAULT_ATTACK)
        more = other_pairs(self, &gap->census);
    else if (gap->other_rows > 0 && gap->other_rows == self->subject->size - 1)
        more = " No other row has such a clause either.";
    else if (gap->other_rows > 0)
        more = qs_pool_printf(self->pool, " %u more %s one.", gap->other_rows,
                              gap->other_rows == 1 ? "row lacks" : "rows lack");
    return qs_pool_printf(self->pool, "No clause %s; add \"%s\".%s", missing_rule(self, fault),
                          self->validation->mend, more);
}

static void word_gap(const writer *self, const qs_specification *specification)
{
    qs_validation *validation = self->validation;
    const qs_gap *gap = &self->diagnosis->gap;
    const qs_clause mend = qs_clause_of(&gap->mend);
    validation->mend = gap->has_mend ? qs_clause_text(self->subject, mend, self->pool) : "";
    if (validation->spurious) {
        validation->unguarded =
            validation->fault.kind == QS_FAULT_ATTACK ? gap->census.others + 1 : 0;
        validation->advice = gap->has_mend ? advise_on_board(self)
                             : validation->fault.kind == QS_FAULT_ATTACK
                                 ? "Those two squares have the same variable; give each its own."
                                 : "";
        return;
    }
    const size_t trues = validation->spurious_inputs->count;
    validation->reason = qs_pool_printf(self->pool, "%zu input%s true, which is too %s", trues,
                                        trues == 1 ? " is" : "s are",
                                        trues > (size_t)specification->most ? "many" : "few");
    validation->advice = mend.length == 0
                             ? "No values can meet that bound, so the formula must have no model."
                             : qs_pool_printf(self->pool, "The clauses should imply: %s.",
                                              qs_clause_meaning(self->subject, mend, self->pool));
}

static void word_refusal(const writer *self, const qs_subject *other)
{
    const qs_literals *clauses = &self->diagnosis->refusal.clauses;
    self->validation->reason = qs_pool_printf(self->pool, "%s has no model", other->cnf->name);
    if (clauses->count == 0)
        return;
    const size_t first = (size_t)clauses->items[0];
    self->validation->advice = qs_pool_printf(
        self->pool, "The reason is its %s (%s)%s.", place_of(other, first, self->pool),
        qs_clause_meaning(other, qs_clause_at(&other->formula, first), self->pool),
        clauses->count == 1
            ? ""
            : qs_pool_printf(self->pool, ", taken with %zu more", clauses->count - 1));
}

static void list_culprits(const writer *self)
{
    const qs_subject *subject = self->subject;
    const qs_mus *guilty = &self->diagnosis->guilty;
    qs_culprit *culprits = guilty->clauses.count > 0
                               ? qs_pool_alloc(self->pool, guilty->clauses.count, sizeof *culprits)
                               : NULL;
    if (!culprits)
        return;
    for (size_t i = 0; i < guilty->clauses.count; i++) {
        const size_t index = (size_t)guilty->clauses.items[i];
        const qs_clause clause = qs_clause_at(&subject->formula, index);
        culprits[i] =
            (qs_culprit){line_of(subject, index), qs_clause_text(subject, clause, self->pool),
                         qs_clause_meaning(subject, clause, self->pool)};
    }
    self->validation->culprits = culprits;
    self->validation->culprit_count = guilty->clauses.count;
    self->validation->minimal = guilty->minimal;
}

static const char *witness_text(const writer *self, const qs_board *board,
                                const qs_literal_list *inputs)
{
    if (board)
        return qs_board_text(self->subject, board, self->pool);
    return inputs ? qs_literals_text((qs_clause){inputs->literals, inputs->count}, self->pool)
                  : NULL;
}

void qs_word_diagnosis(const qs_subject *subject, const qs_specification *specification,
                       const qs_diagnosis *diagnosis, qs_validation *validation, qs_pool *pool)
{
    const writer self = {subject, diagnosis, validation, pool};
    validation->spurious_literals =
        witness_text(&self, validation->spurious, validation->spurious_inputs);
    validation->lost_literals = witness_text(&self, validation->lost, validation->lost_inputs);
    if (validation->sound == QS_NO && !diagnosis->advises)
        validation->mend = validation->advice = "";
    if (!diagnosis->advises)
        validation->root_cause = "That reading is the likeliest, but a square may be out of place "
                                 "in it, so no mend is given. Names or a map would settle it.";
    else if (validation->sound == QS_NO && specification->kind == QS_SPECIFIES_FORMULA)
        word_refusal(&self, specification->file);
    else if (validation->sound == QS_NO)
        word_gap(&self, specification);
    list_culprits(&self);
    word_causes(&self);
}
