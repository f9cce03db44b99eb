#include "cli/io/json.h"

#include "render/names.h"
#include "render/text.h"

#include <inttypes.h>
#include <stdlib.h>

json_t *text_or_null(const char *text)
{
    if (!text)
        return json_null();
    char *clean = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&clean, &length);
    if (!stream)
        return NULL;
    qs_write_text(stream, text, FOR_JSON);
    json_t *value = fclose(stream) == 0 ? json_stringn(clean, length) : NULL;
    free(clean);
    return value;
}

static json_t *truth(qs_truth value)
{
    return value == QS_UNDECIDED ? json_null() : json_boolean(value == QS_YES);
}

static json_t *count_if(bool known, uint64_t count)
{
    return known ? json_integer((json_int_t)count) : json_null();
}

json_t *append(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *merge(json_t *object, json_t *more)
{
    const bool merged = json_object_update(object, more) == 0;
    json_decref(more);
    if (merged)
        return object;
    json_decref(object);
    return NULL;
}

bool write_value(json_t *value, FILE *out)
{
    char *text = json_dumps(value, JSON_REAL_PRECISION(6));
    const bool made = text != NULL;
    if (made)
        fprintf(out, "%s\n", text);
    free(text);
    json_decref(value);
    return made;
}

static json_t *rows_of(const qs_board *board)
{
    json_t *rows = json_array();
    const uint32_t size = qs_board_size(board);
    char line[QS_MAX_SIZE];
    for (qs_square at = {0, 0}; at.row < size; at.row++) {
        for (at.column = 0; at.column < size; at.column++)
            line[at.column] = qs_board_at(board, at) == QS_QUEEN ? 'Q' : '.';
        rows = append(rows, json_stringn(line, size));
    }
    return rows;
}

static json_t *literals_of(const qs_literal_list *list)
{
    json_t *literals = json_array();
    for (size_t i = 0; i < list->count; i++)
        literals = append(literals, json_integer(list->literals[i]));
    return literals;
}

static json_t *spurious_of(const qs_validation *validation)
{
    if (validation->spurious_inputs)
        return json_pack("{so so so so}", "inputs", literals_of(validation->spurious_inputs),
                         "reason", text_or_null(validation->reason), "mend",
                         text_or_null(validation->mend), "advice",
                         text_or_null(validation->advice));
    if (!validation->spurious)
        return json_null();
    return json_pack("{so ss so so sI so}", "board", rows_of(validation->spurious), "reason",
                     validation->fault.reason, "mend", text_or_null(validation->mend), "advice",
                     text_or_null(validation->advice), "unguarded",
                     (json_int_t)validation->unguarded, "literals",
                     text_or_null(validation->spurious_literals));
}

static json_t *lost_of(const qs_validation *validation)
{
    if (!validation->lost && !validation->lost_inputs)
        return json_null();
    json_t *lines = json_array();
    json_t *clauses = json_array();
    for (size_t i = 0; i < validation->culprit_count; i++) {
        lines = append(lines, json_integer((json_int_t)validation->culprits[i].line));
        clauses = append(clauses, text_or_null(validation->culprits[i].clause));
    }
    return json_pack(
        "{so so so sb so ss? so}", validation->lost ? "board" : "inputs",
        validation->lost ? rows_of(validation->lost) : literals_of(validation->lost_inputs),
        "lines", lines, "clauses", clauses, "minimal", validation->minimal, "cause",
        text_or_null(validation->cause ? validation->cause : validation->root_cause), "flags",
        validation->flags, "literals", text_or_null(validation->lost_literals));
}

json_t *square_json(qs_square square)
{
    return json_sprintf("r%uc%u", square.row + 1, square.column + 1);
}

json_t *squares_json(const qs_board *board, qs_mark mark)
{
    json_t *names = json_array();
    const uint32_t size = board ? qs_board_size(board) : 0;
    for (size_t i = 0; i < (size_t)size * size; i++) {
        const qs_square square = {(uint32_t)(i / size), (uint32_t)(i % size)};
        if (qs_board_at(board, square) == mark)
            names = append(names, square_json(square));
    }
    return names;
}

static json_t *marks_of(const qs_board *problem, qs_mark mark)
{
    return problem ? squares_json(problem, mark) : json_null();
}

static json_t *reading_of(const qs_validation *validation)
{
    return !validation->problem
               ? json_null()
               : json_pack("{ss ss}", "kind", reading_kind_name(validation->reading_kind), "source",
                           reading_source_name(validation->reading_source));
}

static json_t *with_strength(json_t *object, const qs_strength *strength)
{
    json_t *weak = !strength->assume ? json_null()
                                     : json_pack("{so si}", "assume", literals_of(strength->assume),
                                                 "missed", strength->missed);
    return merge(object, json_pack("{so so so}", "one_to_one", truth(strength->one_to_one),
                                   "propagates", truth(strength->propagates), "weak", weak));
}

json_t *finding_json(const finding *self)
{
    const qs_validation *validation =
        self->validation ? self->validation : &(const qs_validation){0};
    json_t *warnings = json_array();
    for (char **warning = self->warnings; warning && *warning; warning++)
        warnings = append(warnings, text_or_null(*warning));
    json_t *causes = json_array();
    for (size_t i = 0; i < validation->cause_count; i++)
        causes = append(causes, json_string(validation->causes[i]));
    json_t *object = json_pack(
        "{so so ss so so so so so so so so so so so so sb so so so so}", "file",
        text_or_null(self->file), "n",
        validation->problem ? json_integer(qs_board_size(validation->problem))
                            : count_if(validation->assumed != NULL, validation->input_count),
        "verdict", qs_finding_verdict_name(self), "sound", truth(validation->sound), "complete",
        truth(validation->complete), "spurious", spurious_of(validation), "lost",
        lost_of(validation), "warnings", warnings, "numbering", text_or_null(validation->assumed),
        "solutions", count_if(validation->counted, validation->solutions), "kept",
        count_if(validation->counted, validation->kept), "error", text_or_null(self->failure),
        "reading", reading_of(validation), "queens", marks_of(validation->problem, QS_QUEEN),
        "blocked", marks_of(validation->problem, QS_BLOCKED), "cut_short",
        validation->cut_short != NULL, "well_formed",
        self->was_read                 ? json_boolean(!self->form_fault)
        : self->status == QS_BAD_INPUT ? json_false()
                                       : json_null(),
        "form_fault", text_or_null(self->form_fault), "cause",
        text_or_null(validation->root_cause ? validation->root_cause : validation->cause), "causes",
        causes);
    return !self->wants_strength
               ? object
               : with_strength(object, validation->strength ? validation->strength
                                                            : &(const qs_strength){0});
}

/* By hand, since a count can pass Jansson's signed integers, and no text here is a user's. */
void write_result_json(const qs_result *result, FILE *out)
{
    fprintf(out,
            "{\"solutions\": %" PRIu64
            ", \"complete\": %s, \"engine\": \"%s\", \"check\": \"%s\", \"sat_calls\": %" PRIu64
            ", \"seconds\": %.6f, \"checked\": \"%s\"}\n",
            result->solutions, result->complete ? "true" : "false", engine_name(result->engine),
            agreement_name(result->check), result->sat_calls, result->seconds,
            coverage_name(result->checked));
}
