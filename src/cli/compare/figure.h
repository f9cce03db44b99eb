/* Where the parts of a plot go.
 *
 *                cadical          minisat         a panel for each solver
 *     timeout  [        o ]     [     o  x ]      a lane for each mark, off the time scale
 *           1  |     x--x |     |    x     |
 *         0.1  | o--o     |     | o-'      |      a series for each encoding
 *                8  16  32        8  16  32
 *
 * With one encoding there is one panel, and a series for each solver. Where the problems are not
 * sizes, the series stand side by side. A bar through a marker shows the range of its runs. */
#ifndef QS_CLI_COMPARE_FIGURE_H
#define QS_CLI_COMPARE_FIGURE_H

#include "cli/compare/pen.h"
#include "cli/compare/table.h"

#define FIGURE_LEFT 92 /* for the labels of the time scale and the lanes */
#define FIGURE_GAP 14
#define SCALE_HEIGHT 210
#define BELOW_SCALE 44

/* A lane for each status of a solver, and one for the rows that no solver was given. */
enum {
    NO_FORMULA = RUN_STATUSES,
    LANES
};

static inline size_t lane_of(const table_row *row)
{
    return row->is_untimed ? NO_FORMULA : status_of(row);
}

typedef struct figure {
    const comparison_table *table;
    bool by_solver; /* the series are solvers, not encodings */
    size_t series_count;
    size_t panel_count;
    size_t panels_across;
    double panel_width;
    int lowest_power, highest_power; /* of ten, at the ends of the time scale */
    bool has_floor;                  /* some time is below the scale, and is drawn at its foot */
    bool log_sizes;
    bool numbers_files; /* their names do not fit under the scale, so the caption has them */

    /* From the top of a panel. A lane that no row needs has no height. */
    double lane_top[LANES];
    double lane_height[LANES];
    size_t lane_abreast; /* markers of one size that fit side by side */
    double scale_top;

    point corner; /* the bottom right of all panels */
} figure;

figure figure_lay_out(const comparison_table *table);

static inline size_t series_of(const figure *self, const table_row *row)
{
    return self->by_solver ? row->solver : row->encoding;
}

/* Some of its runs have a time, even if the median has none. */
static inline bool has_range(const table_row *row)
{
    return row->answer == RUN_SAT || row->answer == RUN_UNSAT;
}

static inline size_t panel_of(const figure *self, const table_row *row)
{
    return self->by_solver ? 0 : row->solver;
}

/* The top left of a panel, and places from there. */
point panel_origin(const figure *self, size_t panel);
double x_of_problem(const figure *self, size_t index);
double y_of_seconds(const figure *self, double seconds);

/* Where a row's marker goes in the whole figure. */
point place_of(const figure *self, const table_row *row);

#endif
