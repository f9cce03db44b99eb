#include "cli/compare/figure.h"

#include "base/path.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#define TITLE_HEIGHT 26
#define MARKER_SIDE 11
#define RANGE_GAP 6
#define LANE_PADDING 4
#define MOST_ABREAST 4
#define SIDE_PADDING 24
#define LOWEST_POWER (-5) /* no CPU clock is to be trusted below this */

/* The marks that share a lane, a panel and a size: how many they are, and which is the row's. */
typedef struct mark_group {
    size_t count, own;
} mark_group;

static mark_group group_of(const figure *self, const table_row *row)
{
    const comparison_table *table = self->table;
    if (!sweeps_sizes(table->plan))
        return (mark_group){1, 0};
    const size_t index = (size_t)(row - table->rows.items);
    const size_t first = index - index % rows_per_problem(table->plan);
    mark_group found = {0};
    for (size_t i = first; i < first + rows_per_problem(table->plan) && i < table->rows.count;
         i++) {
        const table_row *other = &table->rows.items[i];
        if (other == row)
            found.own = found.count;
        found.count +=
            lane_of(other) == lane_of(row) && panel_of(self, other) == panel_of(self, row);
    }
    return found;
}

static double narrowest_step(const figure *self)
{
    const comparison_plan *plan = self->table->plan;
    double step = self->panel_width;
    for (size_t i = 1; i < plan->problems.count; i++)
        step = fmin(step, x_of_problem(self, i) - x_of_problem(self, i - 1));
    return step;
}

/* The scale that keeps the sizes further apart: 8,16,32 gets a log scale, and 4-12 does not. */
static void choose_size_scale(figure *self)
{
    const double linear_step = narrowest_step(self);
    self->log_sizes = true;
    self->log_sizes = narrowest_step(self) > linear_step + 1;
    self->lane_abreast =
        (size_t)fmin(fmax(narrowest_step(self) / MARKER_SIDE - 1, 1), MOST_ABREAST);
}

static void lay_out_lanes(figure *self)
{
    for (size_t i = 0; i < self->table->rows.count; i++) {
        const table_row *row = &self->table->rows.items[i];
        if (has_time(row))
            continue;
        const size_t lines = group_of(self, row).own / self->lane_abreast + 1;
        self->lane_height[lane_of(row)] =
            fmax(self->lane_height[lane_of(row)], (double)(lines * MARKER_SIDE + LANE_PADDING));
    }
    self->scale_top = TITLE_HEIGHT;
    for (size_t lane = LANES; lane-- > 0;) {
        self->lane_top[lane] = self->scale_top;
        if (self->lane_height[lane] > 0)
            self->scale_top += self->lane_height[lane] + LANE_PADDING;
    }
}

static void choose_time_scale(figure *self)
{
    const double least = pow(10, LOWEST_POWER);
    double shortest = INFINITY;
    double longest = 0;
    for (size_t i = 0; i < self->table->rows.count; i++) {
        const table_row *row = &self->table->rows.items[i];
        if (!has_range(row))
            continue;
        const double slowest = isfinite(row->most) ? row->most : self->table->plan->seconds;
        self->has_floor |= row->least < least;
        shortest = fmin(shortest, fmax(row->least, least));
        longest = fmax(longest, fmax(fmax(slowest, row->least), least));
    }
    if (longest == 0)
        shortest = longest = fmax(self->table->plan->seconds, least);
    self->lowest_power = (int)fmax(floor(log10(shortest)), LOWEST_POWER);
    self->highest_power = (int)fmax(ceil(log10(longest)), self->lowest_power + 1);
}

static bool name_suffices(const figure *self, size_t index)
{
    const comparison_plan *plan = self->table->plan;
    const char *name = qs_base_name(plan->problems.items[index].label);
    for (size_t i = 0; i < index; i++)
        if (strcmp(name, qs_base_name(plan->problems.items[i].label)) == 0)
            return false;
    return (double)(character_count(name) * PEN_CHARACTER_WIDTH * plan->problems.count) <=
           self->panel_width;
}

figure figure_lay_out(const comparison_table *table)
{
    const comparison_plan *plan = table->plan;
    const bool by_solver = plan->encodings.count == 1;
    const size_t panels = by_solver ? 1 : plan->solvers.count;
    figure self = {
        .table = table,
        .by_solver = by_solver,
        .series_count = by_solver ? plan->solvers.count : plan->encodings.count,
        .panel_count = panels,
        .panels_across = panels == 4  ? 2
                         : panels < 3 ? panels
                                      : 3,
    };
    self.panel_width = (double[]){400, 290, 220}[self.panels_across - 1];
    for (size_t i = 0; plan->problems.count > 1 && i < plan->problems.count; i++)
        self.numbers_files |= plan->problems.items[i].path && !name_suffices(&self, i);
    choose_size_scale(&self);
    choose_time_scale(&self);
    lay_out_lanes(&self);
    self.corner =
        (point){panel_origin(&self, self.panels_across - 1).x + self.panel_width,
                panel_origin(&self, panels - 1).y + self.scale_top + SCALE_HEIGHT + BELOW_SCALE};
    return self;
}

point panel_origin(const figure *self, size_t panel)
{
    const size_t across = panel % self->panels_across;
    const size_t down = panel / self->panels_across;
    return (point){FIGURE_LEFT + (double)across * (self->panel_width + FIGURE_GAP),
                   (double)down * (self->scale_top + SCALE_HEIGHT + BELOW_SCALE)};
}

double x_of_problem(const figure *self, size_t index)
{
    const comparison_plan *plan = self->table->plan;
    if (!sweeps_sizes(plan))
        return self->panel_width * ((double)index + 0.5) / (double)plan->problems.count;
    const double size = plan->problems.items[index].size;
    const double first = plan->problems.items[0].size;
    const double last = plan->problems.items[plan->problems.count - 1].size;
    const double part =
        self->log_sizes ? log(size / first) / log(last / first) : (size - first) / (last - first);
    return SIDE_PADDING + part * (self->panel_width - 2 * SIDE_PADDING);
}

/* The series stand side by side: across a problem's whole slot, or just so that their ranges show.
 */
static double x_of_row(const figure *self, const table_row *row)
{
    const comparison_plan *plan = self->table->plan;
    const double count = (double)self->series_count;
    const double slot = self->panel_width / (double)plan->problems.count;
    const double spread =
        !sweeps_sizes(plan) ? slot * (plan->problems.count > 1 ? 0.7 : 1)
        : plan->repeats > 1 && has_time(row)
            ? fmin(RANGE_GAP * count, fmin(narrowest_step(self) / 2, SIDE_PADDING))
            : 0;
    return x_of_problem(self, row->problem) +
           spread * (((double)series_of(self, row) + 0.5) / count - 0.5);
}

double y_of_seconds(const figure *self, double seconds)
{
    const double power =
        fmin(log10(fmax(seconds, pow(10, self->lowest_power))), self->highest_power);
    return self->scale_top + SCALE_HEIGHT * (self->highest_power - power) /
                                 (self->highest_power - self->lowest_power);
}

point place_of(const figure *self, const table_row *row)
{
    const point origin = panel_origin(self, panel_of(self, row));
    const double x = x_of_row(self, row);
    if (has_time(row))
        return (point){origin.x + x, origin.y + y_of_seconds(self, row->medians[SECONDS])};
    const mark_group others = group_of(self, row);
    const size_t abreast = others.count < self->lane_abreast ? others.count : self->lane_abreast;
    assert(abreast > 0);
    const size_t line = others.own / abreast;
    return (point){origin.x + x +
                       MARKER_SIDE * ((double)(others.own % abreast) - (double)(abreast - 1) / 2),
                   origin.y + self->lane_top[lane_of(row)] + LANE_PADDING / 2.0 +
                       MARKER_SIDE * ((double)line + 0.5)};
}
