#include "certify/certify.h"

#include "base/certificate_folder.h"
#include "certify/claim.h"
#include "prove/directions.h"

#include <queensat/limits.h>

#include <errno.h>

enum {
    LARGEST_BOARD = 200 /* its rules grow with the cube of that */
};

typedef enum file {
    CLAIM,
    CIRCUIT,
    SOUND_FORMULA,
    SOUND_PROOF,
    COMPLETE_FORMULA,
    COMPLETE_PROOF,
    FILES
} file;

static qs_literal highest_number(const qs_subject *subject)
{
    qs_literal highest = subject ? subject->cnf->declared : 0;
    for (size_t i = 0; subject && i < subject->numbers.count; i++)
        if (qs_variable(subject->numbers.items[i]) > highest)
            highest = qs_variable(subject->numbers.items[i]);
    return highest;
}

/* Why there can be no certificate, or NULL. */
static const char *find_obstacle(const qs_subject *subject, const qs_goal *goal)
{
    if (goal->group != QS_TRIVIAL_GROUP)
        return "a verdict up to symmetry has none";
    if (subject->cnf->has_named_clauses)
        return "the checker reads only clauses of numbers, not of names";
    if (subject->size > LARGEST_BOARD)
        return "boards above 200x200 have none";
    if (subject->problem && subject->inputs == subject->squares &&
        qs_clause_count(&subject->formula) > subject->own_clauses)
        return "two of its squares have one variable";
    if (highest_number(subject) > QS_MAX_VARIABLES ||
        highest_number(goal->specification.file) > QS_MAX_VARIABLES)
        return "the circuit would need an output for each of more than 25000000 variables";
    for (qs_literal input = 1; input <= subject->shown; input++)
        for (size_t i = 0; i < qs_in_file(subject, input).length; i++)
            if (qs_in_file(subject, input).literals[i] == 0)
                return "a square has no variable";
    return NULL;
}

/* The certificate's literal for each of the subject's variables. */
static qs_literal *name_variables(const qs_side *side, qs_pool *pool)
{
    const qs_subject *subject = side->subject;
    qs_literal *names = qs_pool_alloc(pool, subject->numbers.count, sizeof *names);
    for (qs_literal variable = 1; names && variable <= subject->formula.variable_count; variable++)
        names[variable] =
            variable <= subject->shown ? variable : side->before + subject->numbers.items[variable];
    return names;
}

/* A row's variable is true if the queen is at one of the places that make it so. The clauses that
 * define the squares then hold: first those that lead from a square, and by them the others. */
static void compute_rows(const qs_subject *subject, qs_record *record)
{
    for (qs_literal variable = subject->shown + 1; variable <= subject->inputs; variable++) {
        qs_literal empty[QS_MAX_NUMBERED_SIZE];
        size_t count = 0;
        for (uint32_t place = 0; place < subject->size; place++)
            if (qs_input_literal(subject, variable, place) > 0)
                empty[count++] =
                    -qs_square_at_place(subject, qs_row_of_input(subject, variable), place);
        record->values[variable] =
            -qs_record_and(record, record->premise, (qs_clause){empty, count});
    }
    for (int from_square = 1; subject->inputs > subject->shown && from_square >= 0; from_square--)
        for (size_t i = subject->own_clauses; i < qs_clause_count(&subject->formula); i++) {
            const qs_clause clause = qs_clause_at(&subject->formula, i);
            if (qs_is_square(subject, clause.literals[0]) == from_square)
                qs_record_lemma(record, clause);
        }
}

/* Where two inputs share a variable, the first is the one that has its place in the clauses. */
static void take_values(qs_side *side, const qs_record *record)
{
    const qs_literals *numbers = &side->subject->numbers;
    for (qs_literal number = 1; number <= side->variables; number++)
        side->values[number] = -record->truth;
    for (size_t i = numbers->count; i-- > 1;)
        side->values[qs_variable(numbers->items[i])] =
            qs_with_sign(record->values[i], numbers->items[i]);
}

static qs_status prove_direction(qs_claim *self, const qs_goal *goal, bool is_sound)
{
    qs_record *record = &self->record;
    qs_subject *subject = self->file.subject;
    const qs_side *assumed = is_sound ? &self->file : &self->reference;
    qs_side *computed = is_sound ? &self->reference : &self->file;
    assert(subject);
    if (computed->subject) {
        computed->values =
            qs_pool_alloc(record->pool, (size_t)computed->variables + 1, sizeof(qs_literal));
        record->values =
            qs_pool_alloc(record->pool, computed->subject->numbers.count, sizeof(qs_literal));
        for (qs_literal i = 1; record->values && i <= computed->subject->formula.variable_count;
             i++)
            record->values[i] = i <= subject->shown ? i : -record->truth;
    }
    record->premise = assumed->subject ? name_variables(assumed, record->pool) : record->values;
    if (record->pool->failed)
        return QS_OUT_OF_MEMORY;
    if (!is_sound)
        compute_rows(subject, record);
    qs_soundness outcome = {0};
    qs_budget *budget = record->pool->budget;
    const qs_status status =
        is_sound ? qs_decide_soundness(subject, goal, record, budget, &outcome)
                 : qs_decide_completeness(subject, goal, record, budget, &outcome.spurious);
    if (computed->subject)
        take_values(computed, record);
    return status == QS_OK && outcome.spurious ? QS_CHECK_FAILED : status;
}

static qs_status write_lemmas(qs_claim *self, const qs_goal *goal, bool is_sound, FILE *out)
{
    qs_proof *proof = &self->record.proof;
    qs_status status = qs_proof_open(proof, out, self->record.pool->budget)
                           ? prove_direction(self, goal, is_sound)
                           : QS_OUT_OF_MEMORY;
    if (status == QS_OK)
        status = qs_proof_flush(proof);
    qs_proof_close(proof);
    errno = proof->failure;
    return status == QS_OK ? qs_pool_status(self->record.pool) : status;
}

static qs_status write_files(qs_claim *self, const qs_goal *goal,
                             const qs_certificate_folder *folder, const qs_draft *drafts)
{
    qs_record *record = &self->record;
    qs_status status = QS_OK;
    self->file.before = record->truth = goal->specification.inputs + 1;
    self->reference.before = record->before_counter = self->file.before + self->file.variables;
    record->before_gates = self->reference.before + self->reference.variables;
    if (goal->specification.kind == QS_SPECIFIES_COUNT) {
        status = qs_counter_open(&self->counter, self->file.subject, &goal->specification,
                                 record->before_counter, record->pool);
        record->before_gates = self->counter.variable_count;
    }
    if (status == QS_OK)
        status = write_lemmas(self, goal, false, drafts[COMPLETE_PROOF].file);
    if (status == QS_OK)
        status = write_lemmas(self, goal, true, drafts[SOUND_PROOF].file);
    if (status == QS_OK)
        status = qs_write_direction(self, false, drafts[COMPLETE_FORMULA].file,
                                    drafts[COMPLETE_PROOF].file);
    if (status == QS_OK)
        status =
            qs_write_direction(self, true, drafts[SOUND_FORMULA].file, drafts[SOUND_PROOF].file);
    if (status != QS_OK)
        return status == QS_IO_ERROR ? qs_certificate_folder_fail(folder) : status;
    qs_write_circuit(self, drafts[CIRCUIT].file);
    fputs(QS_CLAIM_MARK "1\n", drafts[CLAIM].file);
    qs_certificate_folder_vouch(folder);
    qs_write_claim(self, drafts[CLAIM].file);
    return QS_OK;
}

qs_status qs_certify(qs_subject *subject, const qs_goal *goal, const qs_options *options,
                     qs_budget *budget, qs_error *error)
{
    const char *obstacle = find_obstacle(subject, goal);
    if (obstacle)
        return qs_fail(error, QS_INCOMPLETE, "%s", obstacle);
    qs_pool pool = {.budget = budget};
    qs_draft *drafts = qs_pool_alloc(&pool, FILES, sizeof *drafts);
    if (!drafts)
        return qs_fail(error, QS_INCOMPLETE, "the memory ran out");
    qs_certificate_folder folder = {.mark = QS_CLAIM_MARK,
                                    .files = {{"claim.txt", &drafts[CLAIM]},
                                              {"model.aag", &drafts[CIRCUIT]},
                                              {"sound.cnf", &drafts[SOUND_FORMULA]},
                                              {"sound.drat", &drafts[SOUND_PROOF]},
                                              {"complete.cnf", &drafts[COMPLETE_FORMULA]},
                                              {"complete.drat", &drafts[COMPLETE_PROOF]}}};
    qs_subject *reference = goal->specification.file;
    qs_claim claim = {.specification = &goal->specification,
                      .file = {.subject = subject, .variables = highest_number(subject)},
                      .reference = {.subject = reference, .variables = highest_number(reference)},
                      .record.pool = &pool};
    qs_status status = qs_certificate_folder_open(&folder, options, error);
    if (status == QS_OK)
        status = write_files(&claim, goal, &folder, drafts);
    status = qs_certificate_folder_close(&folder, status);
    qs_pool_release(&pool);
    obstacle = status == QS_OUT_OF_TIME     ? "the time ran out"
               : status == QS_OUT_OF_MEMORY ? "the memory ran out"
               : status == QS_INCOMPLETE    ? "its proof would be too large"
                                            : NULL;
    return obstacle ? qs_fail(error, QS_INCOMPLETE, "%s", obstacle) : status;
}
