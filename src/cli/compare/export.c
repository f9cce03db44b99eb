#include "cli/compare/export.h"

#include "cli/compare/columns.h"
#include "cli/io/json.h"
#include "cli/io/printable.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct digits {
    char text[32];
} digits;

/* How a format spells what is not words. */
typedef struct spelling {
    const char *none, *no, *yes, *unit;
    int decimals;
    bool has_marks;
} spelling;

static const char *spell(const table_value *value, const spelling *style, digits *room)
{
    switch (value->kind) {
    case VALUE_WORDS:
        return value->words;
    case VALUE_COUNT:
        snprintf(room->text, sizeof room->text, "%" PRIu64, value->count);
        return room->text;
    case VALUE_SECONDS:
        snprintf(room->text, sizeof room->text, "%.*f%s", style->decimals, value->seconds,
                 style->unit);
        return room->text;
    case VALUE_TRUTH:
        return value->count ? style->yes : style->no;
    default:
        return style->has_marks && value->mark ? value->mark : style->none;
    }
}

void write_text_line(const comparison_table *table, const table_row *row, FILE *out)
{
    static const spelling style = {"-", "no", "yes", " s", 3, true};
    const table_cells cells = cells_of(table, row);
    int owed = 0; /* blanks, which the last cell never gets */
    bool after_number = false;
    for (const table_cell *each = cells.items; each->key; each++) {
        if (row && row->profile.too_large && each == cells.items + NAMING_COLUMNS) {
            fprintf(out, "%*stoo large to build: over %" PRIu64 " clauses", owed, "",
                    row->profile.clauses);
            break;
        }
        if (!each->in_text)
            continue;
        digits room;
        const char *text = row ? spell(&each->value, &style, &room) : each->heading;
        const int spare = abs(each->width) - (int)character_count(text);
        const int padding = spare > 0 ? spare : 0;
        const bool is_number = each->width > 0;
        fprintf(out, "%*s%s", owed + (is_number ? padding : after_number), "", text);
        owed = 1 + (is_number ? 0 : padding);
        after_number = is_number;
    }
    fputc('\n', out);
    fflush(out);
}

setting_lines describe_setting(const comparison_plan *plan)
{
    setting_lines lines = {.runs = "One run, unshuffled."};
    const size_t memory = plan->call->options->memory_limit >> 20;
    if (plan->repeats > 1)
        snprintf(lines.runs, sizeof lines.runs,
                 "Median and range of %" PRIu64 " shuffles, seed %" PRIu64 ".", plan->repeats,
                 plan->seed);
    else if (plan->shuffles)
        snprintf(lines.runs, sizeof lines.runs, "One shuffle, seed %" PRIu64 ".", plan->seed);
    const size_t used = strlen(lines.runs);
    snprintf(lines.runs + used, sizeof lines.runs - used,
             memory > 0 ? " Limits: %g s, %zu MiB." : " Limit: %g s.", plan->seconds, memory);
    snprintf(lines.machine, sizeof lines.machine, "queensat %s on %s", qs_version(),
             plan->processor);
    return lines;
}

void end_text(const comparison_table *table, FILE *out)
{
    const comparison_plan *plan = table->plan;
    const setting_lines lines = describe_setting(plan);
    if (plan->shuffles || plan->has_encoders || !plan->problems.items->board)
        fprintf(out, "%s\n%s\n", lines.runs, lines.machine);
    if (is_partial(table))
        fprintf(out, "partial: %zu of %zu rows\n", table->rows.count, rows_planned(table->plan));
}

static void write_csv_line(const comparison_table *table, const table_row *row, FILE *out)
{
    static const spelling style = {"", "false", "true", "", 6, false};
    const table_cells cells = cells_of(table, row);
    for (const table_cell *each = cells.items; each->key; each++) {
        digits room;
        write_csv_cell(row ? spell(&each->value, &style, &room) : each->key, out);
        fputc(each[1].key ? ',' : '\n', out);
    }
}

void write_table_csv(const comparison_table *table, FILE *out)
{
    write_csv_line(table, NULL, out);
    for (size_t i = 0; i < table->rows.count; i++)
        write_csv_line(table, &table->rows.items[i], out);
}

static json_t *value_json(const table_value *value)
{
    switch (value->kind) {
    case VALUE_WORDS:
        return text_or_null(value->raw ? value->raw : value->words);
    case VALUE_COUNT:
        return json_integer((json_int_t)value->count);
    case VALUE_SECONDS:
        return json_real(value->seconds);
    case VALUE_TRUTH:
        return json_boolean(value->count);
    default:
        return json_null();
    }
}

static json_t *row_json(const comparison_table *table, const table_row *row)
{
    const table_cells cells = cells_of(table, row);
    json_t *object = json_object();
    for (const table_cell *each = cells.items; each->key; each++)
        if (json_object_set_new(object, each->key, value_json(&each->value)) != 0) {
            json_decref(object);
            return NULL;
        }
    return object;
}

bool write_table_json(const comparison_table *table, FILE *out)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < table->rows.count; i++)
        rows = append(rows, row_json(table, &table->rows.items[i]));
    return write_value(rows, out);
}
