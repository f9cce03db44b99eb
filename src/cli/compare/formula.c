#include "cli/compare/formula.h"

#include "cli/grade/formula_search.h"
#include "cli/launch/ending.h"
#include "cnf/cnf.h"
#include "render/finding.h"

#include <stdlib.h>
#include <string.h>

typedef struct maker {
    row_formula *made;
    const comparison_plan *plan;
    const compared_problem *problem;
    const qs_options *options;
    qs_options unlimited; /* the limits are for solving and for validating */
    table_row *row;
    qs_pool *notes;
    found_formula found;
    qs_error *error;
} maker;

static qs_status give_up(maker *self, run_status status, const char *note)
{
    self->row->answer = status;
    self->row->note = printable(note, self->notes);
    qs_cnf_free(self->made->cnf);
    self->made->cnf = NULL;
    return qs_pool_status(self->notes);
}

static qs_status read_output(maker *self)
{
    const found_formula *found = &self->found;
    if (found->status != QS_OK)
        return found->status == QS_CANCELLED ? QS_CANCELLED
                                             : give_up(self, RUN_UNREADABLE, found->error.message);
    if (found->skipped.disputed_line != 0)
        return give_up(self, RUN_UNREADABLE, describe_dispute(found, self->notes));
    const char *path = qs_pool_printf(self->notes, "/dev/fd/%d", fileno(found->formula));
    const qs_status status = qs_cnf_read(path, &self->unlimited, &self->made->cnf, self->error);
    if (status == QS_OK)
        self->made->cnf->name = found->source;
    if (status != QS_BAD_INPUT && status != QS_TOO_LARGE)
        return status;
    char *message = name_source(found, path, strdup(self->error->message));
    const qs_status noted =
        message ? give_up(self, status == QS_TOO_LARGE ? RUN_TOO_LARGE : RUN_UNREADABLE, message)
                : QS_OUT_OF_MEMORY;
    free(message);
    return noted;
}

static qs_status launch_encoder(maker *self, const command_template *words, const scratch *place)
{
    qs_pool *pool = self->notes;
    const char *out = qs_pool_printf(pool, "%s/formula.cnf", place->folder.text);
    const char *size = qs_pool_printf(pool, "%u", self->problem->size);
    const placeholder values[] = {
        {SLOT_N, size}, {SLOT_OUT, out}, {SLOT_BOARD, self->problem->path}, {NULL, NULL}};
    const launch_request request = {.arguments = template_fill(words, values, pool),
                                    .folder = ".",
                                    .input = qs_pool_printf(pool, "%s\n", size),
                                    .seconds = self->plan->encoder_seconds,
                                    .bytes = COMPARE_WRITE_BYTES,
                                    .monitor = self->options->monitor};
    launch_result run;
    qs_status status = pool->failed ? QS_OUT_OF_MEMORY : launch(&request, place, &run, self->error);
    if (status == QS_OK && run.ending != LAUNCH_WROTE_TOO_MUCH && !scratch_has_room(place))
        status = scratch_fail(self->error);
    if (status != QS_OK)
        return status;
    if (exited_well(&run))
        return find_formula(&self->found, place, template_mentions(words, SLOT_OUT) ? out : NULL,
                            NULL, request.bytes, &self->unlimited, self->error);
    return give_up(self, status_of_ending(&run),
                   qs_pool_printf(pool, "%s%s", describe_ending(&run, &request, pool),
                                  run.ending == LAUNCH_OUT_OF_TIME
                                      ? "; raise --run-limit to allow more"
                                      : last_words(run, pool)));
}

static qs_status run_encoder(maker *self, const command_template *words)
{
    scratch place;
    qs_status status = scratch_create(&place, 0, self->error);
    if (status == QS_OK)
        status = launch_encoder(self, words, &place);
    scratch_remove(&place);
    if (status == QS_OK && !self->row->note)
        status = read_output(self);
    if (self->found.formula)
        fclose(self->found.formula);
    return status;
}

static qs_status encode(maker *self)
{
    const qs_status status =
        qs_encode_cnf(self->problem->board, &self->unlimited, &self->made->cnf, self->error);
    return status == QS_TOO_LARGE ? give_up(self, RUN_TOO_LARGE, self->error->message) : status;
}

static qs_status note_fault(maker *self)
{
    const finding found = {.file = "its formula", .validation = self->made->validation};
    char *line = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&line, &length);
    if (stream)
        qs_write_finding_line(&found, (screen){.out = stream});
    const bool is_written = stream && fclose(stream) == 0;
    const qs_status status =
        is_written ? give_up(self, RUN_WRONG, strtok(line, "\n")) : QS_OUT_OF_MEMORY;
    free(line);
    return status;
}

/* Without a reading, no solver's model could be checked. */
static qs_status validate(maker *self)
{
    qs_options options = *self->options;
    options.strength = self->plan->wants_strength;
    options.time_limit =
        fmax(options.time_limit, QS_VALIDATE_SECONDS); /* a short one is meant for solvers */
    const qs_status status = qs_validate(self->made->cnf, NULL, self->problem->board, &options,
                                         &self->made->validation, self->error);
    if (status == QS_UNSURE || status == QS_TURNED || status == QS_BAD_INPUT)
        return give_up(self, RUN_UNREADABLE, self->error->message);
    if (status == QS_OUT_OF_TIME || status == QS_OUT_OF_MEMORY)
        return give_up(self, RUN_UNCHECKED,
                       "its board was not found within the limits; name the squares in comments, "
                       "or raise those");
    if (status != QS_OK)
        return status;
    const qs_validation *validation = self->made->validation;
    self->row->is_validated = true;
    self->row->profile.verdict = validation->verdict;
    if (validation->verdict == QS_WRONG)
        return note_fault(self);
    if (validation->verdict == QS_INCONCLUSIVE) /* its times could be those of another problem */
        return give_up(self, RUN_UNCHECKED,
                       "its formula is not proved exact within the limits; raise those, or time it "
                       "with --formula");
    if (validation->strength) {
        self->row->profile.one_to_one = validation->strength->one_to_one;
        self->row->profile.propagates = validation->strength->propagates;
    }
    return QS_OK;
}

qs_status formula_make(row_formula *self, comparison_table *table, const qs_options *options,
                       table_row *row, qs_error *error)
{
    const comparison_plan *plan = table->plan;
    const named_command *encoding = &plan->encodings.items[row->encoding];
    maker work = {self,         plan,          &plan->problems.items[row->problem],
                  options,      *options,      row,
                  &table->pool, .error = error};
    work.unlimited.time_limit = 0;
    work.unlimited.memory_limit = 0;
    *self = (row_formula){NULL, NULL};
    qs_status status = !work.problem->board
                           ? read_formula(work.problem->path, &work.unlimited, &self->cnf, error)
                       : is_built_in(encoding) ? encode(&work)
                                               : run_encoder(&work, &encoding->command);
    if (status == QS_OK && self->cnf) {
        row->is_built = true;
        row->variables = (uint64_t)self->cnf->formula.variable_count;
        row->clauses = qs_clause_count(&self->cnf->formula);
        status = plan->has_encoders ? validate(&work) : QS_OK;
    }
    if (self->cnf)
        self->cnf->name = "formula";
    row->is_untimed = !self->cnf;
    return qs_with_message(error, status);
}

void formula_free(row_formula *self)
{
    qs_validation_free(self->validation);
    qs_cnf_free(self->cnf);
}
