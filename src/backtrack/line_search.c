/* On a hard board, nearly all the time goes into forced moves: a queen leaves some line one square,
 * whose queen leaves another line one, until a line has none. Each is one pass over the slots
 * (line_table.h). Every depth has a position of its own, so there is nothing to undo. */
#include "backtrack/line_search.h"

#include "backtrack/line_table.h"

#include <string.h>

enum {
    NODES_PER_CHECK = 1 << 10,
    SQUARE_COST = 1 << 16 /* more than all the squares of a line can attack */
};

/* Threads all walk the top of the tree. A part is a subtree of at most this share of it. */
#define PART_SHARE (1.0 / 1024)

typedef struct searcher {
    const qs_line_search *job;
    const qs_line_table *table;
    uint32_t columns[QS_MAX_BACKTRACK_SIZE];
    uint64_t nodes;
    size_t parts_seen;
    size_t own_part;
} searcher;

typedef struct node {
    qs_line_masks *position; /* followed by room for those of the nodes below */
    qs_line_masks unserved;  /* the lines without a queen */
    double before;           /* the estimated part of the tree on its left */
    double share;
    bool is_owned; /* by this thread alone */
} node;

static bool is_empty(qs_line_masks lines)
{
    return (lines[QS_ROWS] | lines[QS_COLUMNS]) == 0;
}

/* The slots of a line whose squares are open. */
static uint64_t open_slots(const searcher *self, const qs_line_masks *position, qs_axis axis,
                           int line)
{
    uint64_t slots = 0;
    for (uint32_t slot = self->table->slots; slot-- > 0;)
        slots = 2 * slots + (position[slot][axis] >> line & 1);
    return slots;
}

/* The only open square of one of these lines. */
static size_t forced_square(const searcher *self, const qs_line_masks *position,
                            qs_line_masks lines)
{
    const qs_axis axis = lines[QS_ROWS] != 0 ? QS_ROWS : QS_COLUMNS;
    const int line = __builtin_ctzll(lines[axis]);
    return self->table
        ->square_in[axis][line][__builtin_ctzll(open_slots(self, position, axis, line))];
}

/* Makes the child's position by placing a queen, and all that it forces. False at a dead end. */
static bool place(searcher *self, const qs_line_masks *position, size_t square, node *child)
{
    const size_t slots = self->table->slots;
    qs_line_masks *const next = child->position;
    for (;; position = next) {
        const uint8_t *line = self->table->squares[square].line;
        self->columns[line[QS_ROWS]] = line[QS_COLUMNS];
        child->unserved &=
            ~(qs_line_masks){UINT64_C(1) << line[QS_ROWS], UINT64_C(1) << line[QS_COLUMNS]};

        const qs_line_masks *spared = &self->table->spared[square * slots];
        qs_line_masks one = {0}; /* the lines with at least so many open squares */
        qs_line_masks two = {0};
        for (size_t slot = 0; slot < slots; slot++) {
            const qs_line_masks open = next[slot] = position[slot] & spared[slot];
            two |= one & open;
            one |= open;
        }
        if (!is_empty(child->unserved & ~one))
            return false;
        if (is_empty(child->unserved & ~two))
            return true;
        square = forced_square(self, next, child->unserved & ~two);
    }
}

/* The unserved lines with up to two open squares; failing that, with three; failing that, all. */
static qs_line_masks tightest_lines(const searcher *self, const node *here)
{
    qs_line_masks at_least[4] = {{0}}; /* one square, two, ... */
    for (uint32_t slot = 0; slot < self->table->slots; slot++) {
        for (int i = 3; i > 0; i--)
            at_least[i] |= at_least[i - 1] & here->position[slot];
        at_least[0] |= here->position[slot];
    }
    for (int i = 2; i <= 3; i++)
        if (!is_empty(here->unserved & ~at_least[i]))
            return here->unserved & ~at_least[i];
    return here->unserved;
}

typedef struct branching {
    const uint16_t *square_in; /* each slot of the line */
    uint64_t slots;            /* to try */
} branching;

/* The line with the fewest open squares. A tie goes to the one whose squares attack the most, which
 * makes the tree of a hard board less than half as large. */
static branching choose_line(const searcher *self, const node *here)
{
    const qs_line_masks candidates = tightest_lines(self, here);
    branching best = {0};
    uint32_t least_cost = UINT32_MAX;
    for (qs_axis axis = QS_ROWS; axis < QS_AXES; axis++)
        for (uint64_t lines = candidates[axis]; lines != 0; lines &= lines - 1) {
            const int line = __builtin_ctzll(lines);
            const branching each = {self->table->square_in[axis][line],
                                    open_slots(self, here->position, axis, line)};
            uint32_t cost = 0;
            for (uint64_t rest = each.slots; rest != 0; rest &= rest - 1)
                cost += (uint32_t)SQUARE_COST -
                        self->table->squares[each.square_in[__builtin_ctzll(rest)]].attacks;
            if (cost < least_cost) {
                least_cost = cost;
                best = each;
            }
        }
    return best;
}

/* Takes the square that attacks the fewest, which is the likeliest to lead to a solution. */
static size_t take_square(const searcher *self, branching *line)
{
    const qs_open_square *squares = self->table->squares;
    int best = __builtin_ctzll(line->slots);
    for (uint64_t rest = line->slots & (line->slots - 1); rest != 0; rest &= rest - 1) {
        const int slot = __builtin_ctzll(rest);
        if (squares[line->square_in[slot]].attacks < squares[line->square_in[best]].attacks)
            best = slot;
    }
    line->slots &= ~(UINT64_C(1) << best);
    return line->square_in[best];
}

/* Every thread meets the same parts in the same order, and draws the number of its next one. */
static bool claims_part(searcher *self)
{
    if (self->own_part <= self->parts_seen++)
        self->own_part = ++*self->job->parts_taken;
    return self->own_part == self->parts_seen;
}

static qs_status explore(searcher *self, node here)
{
    const qs_line_search *job = self->job;
    const bool solved = is_empty(here.unserved);
    if (self->nodes++ % NODES_PER_CHECK == 0) {
        if (job->on_progress)
            job->on_progress(job->context, here.before);
        const qs_status status = qs_budget_check(job->budget);
        if (status != QS_OK)
            return status;
    }
    if (!here.is_owned && (solved || here.share <= PART_SHARE)) {
        if (!claims_part(self))
            return QS_OK;
        here.is_owned = true;
    }
    if (solved)
        return job->on_solution(job->context, self->columns);

    branching line = choose_line(self, &here);
    const int choices = __builtin_popcountll(line.slots);
    node child = here;
    child.position += self->table->slots;
    child.share /= choices > 0 ? choices : 1;
    qs_status status = QS_OK;
    while (line.slots != 0 && status == QS_OK) {
        child.unserved = here.unserved;
        if (place(self, here.position, take_square(self, &line), &child))
            status = explore(self, child);
        child.before += child.share;
    }
    return status;
}

qs_status qs_search_lines(const qs_line_search *job)
{
    const uint32_t size = job->open->size;
    qs_pool pool = {.budget = job->memory};
    const qs_line_table *table = qs_line_table_new(job->open, &pool);
    qs_line_masks *positions =
        table ? qs_pool_alloc(&pool, (size_t)(size + 1) * table->slots, sizeof *positions) : NULL;
    if (!positions)
        return qs_pool_finish(&pool, QS_OUT_OF_MEMORY);
    memcpy(positions, table->start, table->slots * sizeof *positions);

    searcher self = {.job = job, .table = table};
    const uint64_t all = UINT64_MAX >> (64 - size);
    const node root = {
        .position = positions, .unserved = {all, all}, .share = 1, .is_owned = !job->parts_taken};
    return qs_pool_finish(&pool, explore(&self, root));
}
