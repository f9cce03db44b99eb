/* Walking along the four kinds of line. Each ray leads to later squares, so every attacking pair
 * lies on exactly one ray of its first square. */
#ifndef QS_PROVE_LINES_H
#define QS_PROVE_LINES_H

#include "board/board.h"
#include "encode/amo.h"

typedef enum qs_direction {
    QS_ALONG_ROW,
    QS_DOWN_COLUMN,
    QS_DOWN_RIGHT,
    QS_DOWN_LEFT,
    QS_DIRECTIONS
} qs_direction;

/* The variables first + step, first + 2 * step, and so on to `last`. */
typedef struct qs_ray {
    qs_literal step;
    qs_literal last;
} qs_ray;

static inline qs_ray qs_ray_from(uint32_t size, qs_literal first, qs_direction direction)
{
    const qs_literal n = (qs_literal)size;
    const qs_literal below = n - 1 - (first - 1) / n;
    const qs_literal left = (first - 1) % n;
    const qs_literal right = n - 1 - left;
    const qs_literal steps[QS_DIRECTIONS] = {1, n, n + 1, n > 1 ? n - 1 : 1};
    const qs_literal lengths[QS_DIRECTIONS] = {right, below, below < right ? below : right,
                                               below < left ? below : left};
    return (qs_ray){steps[direction], first + steps[direction] * lengths[direction]};
}

/* The first square of the line. Turning the board half round reverses the variables and keeps the
 * direction. */
static inline qs_literal qs_line_start(uint32_t size, qs_literal square, qs_direction direction)
{
    const qs_literal past = (qs_literal)(size * size) + 1;
    return past - qs_ray_from(size, past - square, direction).last;
}

/* The whole line. */
static inline qs_variables qs_line_through(uint32_t size, qs_literal square, qs_direction direction)
{
    const qs_literal start = qs_line_start(size, square, direction);
    const qs_ray ray = qs_ray_from(size, start, direction);
    return (qs_variables){start, ray.step, (ray.last - start) / ray.step + 1};
}

static inline bool qs_is_among(qs_variables line, qs_literal variable)
{
    return variable >= line.first && variable <= qs_nth(line, line.count - 1) &&
           (variable - line.first) % line.step == 0;
}

/* The lines of all directions are numbered together, below this. */
static inline size_t qs_line_limit(uint32_t size)
{
    return (size_t)QS_DIRECTIONS * 2 * size;
}

static inline qs_direction qs_direction_of_line(uint32_t size, size_t line)
{
    return (qs_direction)(line / (2 * (size_t)size) % QS_DIRECTIONS);
}

static inline size_t qs_line_index(uint32_t size, qs_square square, qs_direction direction)
{
    const uint32_t lines[QS_DIRECTIONS] = {
        square.row, square.column, size + square.row - square.column, square.row + square.column};
    return (size_t)direction * 2 * size + lines[direction];
}

#endif
