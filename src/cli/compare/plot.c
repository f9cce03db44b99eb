/* The table as an SVG figure: CPU time against size, on a log scale. */
#include "cli/compare/export.h"

#include "base/path.h"
#include "cli/compare/figure.h"

#include <math.h>
#include <string.h>

#define BLACK 0
#define GRID_GREY 13
#define CAPTION_LINES 3
#define TICK 4
#define SAMPLE_WIDTH 36 /* of a series' line in the legend */
#define LABEL_BYTES 160

static size_t characters_in(double width)
{
    return (size_t)(width / PEN_CHARACTER_WIDTH);
}

static void label_left(FILE *out, double y, const char *text)
{
    pen_text(out, (point){FIGURE_LEFT - 6, y + 4}, PEN_FLUSH_RIGHT, text, LABEL_BYTES);
}

static void draw_lanes(const figure *self, point origin, bool labelled, FILE *out)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        const double top = origin.y + self->lane_top[lane];
        const double height = self->lane_height[lane];
        if (height == 0)
            continue;
        pen_frame(out, (point){origin.x, top}, (point){origin.x + self->panel_width, top + height},
                  true);
        if (labelled)
            label_left(out, top + height / 2,
                       lane == NO_FORMULA ? "not timed" : run_status_name((run_status)lane));
    }
}

static void draw_time_scale(const figure *self, point origin, bool labelled, FILE *out)
{
    const bool is_short = self->highest_power - self->lowest_power <= 2;
    for (int power = self->lowest_power; power <= self->highest_power; power++)
        for (int digit = 1; digit <= (power < self->highest_power ? 9 : 1); digit++) {
            const double seconds = digit * pow(10, power);
            const double y = origin.y + y_of_seconds(self, seconds);
            if (digit != 1 && !(is_short && (digit == 2 || digit == 5))) {
                pen_rule(out, (point){origin.x, y}, (point){origin.x + TICK, y}, BLACK);
                continue;
            }
            pen_rule(out, (point){origin.x, y}, (point){origin.x + self->panel_width, y},
                     GRID_GREY);
            const bool is_floor = self->has_floor && power == self->lowest_power && digit == 1;
            char label[LABEL_BYTES];
            snprintf(label, sizeof label, "%s%.*f", is_floor ? "<" : "", power < 0 ? -power : 0,
                     seconds);
            if (labelled) /* the top one gives way to the lane above */
                label_left(out, y + (power == self->highest_power ? 3 : 0), label);
        }
    if (labelled)
        pen_text(out, (point){-(origin.y + self->scale_top + SCALE_HEIGHT / 2.0), 24},
                 PEN_CENTRED " transform=\"rotate(-90)\"", "CPU seconds (log scale)", LABEL_BYTES);
}

/* A problem that would crowd the one before it goes without a label. */
static void draw_problems(const figure *self, point origin, FILE *out)
{
    const comparison_plan *plan = self->table->plan;
    const double foot = origin.y + self->scale_top + SCALE_HEIGHT;
    char label[LABEL_BYTES];
    double taken = -INFINITY;
    for (size_t i = 0; i < plan->problems.count; i++) {
        const compared_problem *problem = &plan->problems.items[i];
        const double x = origin.x + x_of_problem(self, i);
        const size_t most = characters_in(self->panel_width);
        if (problem->path && !self->numbers_files)
            snprintf(label, sizeof label, "%s", qs_base_name(problem->label));
        else
            snprintf(label, sizeof label, "%zu", problem->path ? i + 1 : problem->size);
        const double half =
            fmin((double)character_count(label), (double)most) * PEN_CHARACTER_WIDTH / 2.0;
        if (x - half < taken)
            continue;
        taken = x + half + (problem->path && !self->numbers_files ? 0 : 6);
        pen_rule(out, (point){x, foot}, (point){x, foot + TICK}, BLACK);
        pen_text(out, (point){x, foot + 17}, PEN_CENTRED, label, most);
    }
    const compared_problem *first = plan->problems.items;
    pen_text(out, (point){origin.x + self->panel_width / 2, foot + 33}, PEN_CENTRED,
             !first->board     ? "formula"
             : first->path     ? "board"
             : self->log_sizes ? "board size (log scale)"
                               : "board size",
             LABEL_BYTES);
}

static void draw_panel(const figure *self, size_t panel, FILE *out)
{
    const comparison_plan *plan = self->table->plan;
    const point origin = panel_origin(self, panel);
    const char *title =
        (self->by_solver ? plan->encodings.items : &plan->solvers.items[panel])->name.label;
    const bool leftmost = panel % self->panels_across == 0;
    pen_text(out, (point){origin.x + self->panel_width / 2, origin.y + 18}, PEN_CENTRED PEN_BOLD,
             title ? title : "", characters_in(self->panel_width));
    draw_lanes(self, origin, leftmost, out);
    draw_time_scale(self, origin, leftmost, out);
    draw_problems(self, origin, out);
    pen_frame(out, (point){origin.x, origin.y + self->scale_top},
              (point){origin.x + self->panel_width, origin.y + self->scale_top + SCALE_HEIGHT},
              false);
}

/* A line joins the times of neighbouring sizes only, so it never passes through a marked cell. */
static void draw_rows(const figure *self, FILE *out)
{
    const comparison_table *table = self->table;
    const table_row *rows = table->rows.items;
    const size_t per_size = rows_per_problem(table->plan);
    for (size_t i = per_size; sweeps_sizes(table->plan) && i < table->rows.count; i++)
        if (has_time(&rows[i]) && has_time(&rows[i - per_size]))
            pen_segment(out, series_of(self, &rows[i]), place_of(self, &rows[i - per_size]),
                        place_of(self, &rows[i]));
    for (const table_row *row = rows; table->plan->repeats > 1 && row < rows + table->rows.count;
         row++) {
        const double top = panel_origin(self, panel_of(self, row)).y;
        if (has_range(row))
            pen_range(out, series_of(self, row), place_of(self, row).x,
                      top + y_of_seconds(self, row->least), top + y_of_seconds(self, row->most),
                      isinf(row->most));
    }
    for (size_t i = 0; i < table->rows.count; i++)
        pen_marker(out, series_of(self, &rows[i]), place_of(self, &rows[i]));
}

static const char *series_name(const figure *self, size_t series)
{
    const comparison_plan *plan = self->table->plan;
    return (self->by_solver ? &plan->solvers : &plan->encodings)->items[series].name.label;
}

static size_t legend_columns(const figure *self)
{
    double widest = 0;
    for (size_t series = 0; series < self->series_count; series++)
        widest = fmax(widest, (double)character_count(series_name(self, series)));
    const double fitting =
        (self->corner.x - FIGURE_LEFT) / (SAMPLE_WIDTH + FIGURE_GAP + widest * PEN_CHARACTER_WIDTH);
    return (size_t)fmax(fitting, 1);
}

static void draw_legend(const figure *self, size_t columns, FILE *out)
{
    const double width = (self->corner.x - FIGURE_LEFT) / (double)columns;
    for (size_t series = 0; series < self->series_count; series++) {
        const size_t line = series / columns;
        const point at = {FIGURE_LEFT + (double)(series % columns) * width,
                          self->corner.y + ((double)line + 0.5) * PEN_LINE_HEIGHT};
        if (sweeps_sizes(self->table->plan))
            pen_segment(out, series, at, (point){at.x + SAMPLE_WIDTH, at.y});
        pen_marker(out, series, (point){at.x + SAMPLE_WIDTH / 2.0, at.y});
        pen_text(out, (point){at.x + SAMPLE_WIDTH + 6, at.y + 4}, "", series_name(self, series),
                 characters_in(width - SAMPLE_WIDTH));
    }
}

/* What was measured besides the plain problem: a line of the caption for each flag. */
typedef struct variant_lines {
    struct {
        const char *flag, *value;
    } items[5];
    size_t count;
} variant_lines;

static variant_lines list_variant(const comparison_plan *plan)
{
    const variant_lines all = {
        .items = {{"--demand", plan->call->options->rows_only ? "rows" : NULL},
                  {"--board", plan->problems.count == 1 && plan->problems.items->board
                                  ? plan->problems.items->label
                                  : NULL},
                  {"--diagonals", plan->diagonals.label},
                  {"--queen", plan->queens.label},
                  {"--block", plan->blocks.label}}};
    variant_lines given = {.count = 0};
    for (size_t i = 0; i < sizeof all.items / sizeof *all.items; i++)
        if (all.items[i].value)
            given.items[given.count++] = all.items[i];
    return given;
}

static void draw_caption(const figure *self, const variant_lines *variant, double y, FILE *out)
{
    const comparison_table *table = self->table;
    char text[LABEL_BYTES];
    const setting_lines setting = describe_setting(table->plan);
    const char *const lines[CAPTION_LINES] = {"Time to find one solution, or that there is none.",
                                              setting.runs, setting.machine};
    for (size_t i = 0; i < CAPTION_LINES; i++)
        pen_text(out, (point){FIGURE_LEFT, y += i > 0 ? PEN_LINE_HEIGHT : 0}, "", lines[i],
                 characters_in(self->corner.x - FIGURE_LEFT) + 10);
    for (size_t i = 0; i < variant->count; i++) {
        y += PEN_LINE_HEIGHT;
        label_left(out, y - 4, variant->items[i].flag);
        pen_text(out, (point){FIGURE_LEFT, y}, "", variant->items[i].value,
                 characters_in(self->corner.x - FIGURE_LEFT));
    }
    for (size_t i = 0; self->numbers_files && i < table->plan->problems.count; i++) {
        y += PEN_LINE_HEIGHT;
        snprintf(text, sizeof text, "%zu", i + 1);
        label_left(out, y - 4, text);
        pen_text(out, (point){FIGURE_LEFT, y}, "", table->plan->problems.items[i].label,
                 characters_in(self->corner.x - FIGURE_LEFT));
    }
    snprintf(text, sizeof text, "partial: %zu of %zu rows", table->rows.count,
             rows_planned(table->plan));
    if (is_partial(table))
        pen_text(out, (point){FIGURE_LEFT, y + PEN_LINE_HEIGHT}, PEN_BOLD, text, LABEL_BYTES);
}

void write_plot(const comparison_table *table, FILE *out)
{
    const figure self = figure_lay_out(table);
    const size_t columns = legend_columns(&self);
    const size_t legend_lines = (self.series_count + columns - 1) / columns;
    const double caption = self.corner.y + (double)((legend_lines + 1) * PEN_LINE_HEIGHT) + TICK;
    const variant_lines variant = list_variant(table->plan);
    const size_t more_lines = CAPTION_LINES - 1 + variant.count +
                              (self.numbers_files ? table->plan->problems.count : 0) +
                              is_partial(table);
    pen_open(out, (point){self.corner.x + FIGURE_GAP,
                          caption + (double)(more_lines * PEN_LINE_HEIGHT) + FIGURE_GAP});
    for (size_t panel = 0; panel < self.panel_count; panel++)
        draw_panel(&self, panel, out);
    draw_rows(&self, out);
    draw_legend(&self, columns, out);
    draw_caption(&self, &variant, caption, out);
    pen_close(out);
}
