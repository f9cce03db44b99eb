/* A breadth-first search finds a component. The shape of its layers says where to branch.
 *   - A long one, such as a chain, is cut in the middle, so that the depth stays small.
 *   - A narrow one, such as a grid, is swept from one end in a fixed order. What is left then
 *     differs only along the front, so the same few components keep turning up. So is one
 *     that is mostly hidden, such as an encoded count, since its clauses say little of the rest.
 *   - Any other is cut at its busiest variable, the one whose clauses weigh most. */
#include "sat/components.h"

enum {
    WORD_BITS = 32,
    FLAT_LAYERS = 4, /* as in a random formula, where no order is better than another */
    LONG_LAYERS = 128,
    NARROWNESS = 5,    /* the variables, as a multiple of those in the widest layer */
    WIDEST_FRONT = 64, /* a sweep along more variables would never meet a component twice */
    HIDDEN_PER_PROJECTED = 2,
    PAIR_WEIGHT = 2,
    LOSS_WEIGHT = 4
};

typedef struct survey {
    size_t size; /* the variables met so far, which are in the queue */
    size_t layers;
    size_t widest_layer;
    size_t hidden;
    uint64_t weight;    /* of the busiest */
    qs_literal busiest; /* these two are projected, if any variable is */
    qs_literal foremost;
} survey;

static void add_to_key(qs_decomposer *self, size_t member)
{
    uint32_t *word = &self->key_bits[member / WORD_BITS];
    if (*word == 0)
        self->key_words.items[self->key_words.count++] = (qs_literal)(member / WORD_BITS);
    *word |= UINT32_C(1) << member % WORD_BITS;
}

/* A key is pairs of a word's index and its bits. */
static qs_open_component push_key(qs_decomposer *self)
{
    const qs_open_component component = {.key = self->keys.count,
                                         .key_length = 2 * self->key_words.count};
    qs_sort_unique(&self->key_words);
    for (size_t i = 0; i < self->key_words.count; i++) {
        const qs_literal index = self->key_words.items[i];
        QS_PUSH(self->pool, &self->keys, index);
        QS_PUSH(self->pool, &self->keys, (qs_literal)self->key_bits[index]);
        self->key_bits[index] = 0;
    }
    self->key_words.count = 0;
    return component;
}

static void list_variables(qs_decomposer *self, qs_open_component component)
{
    const qs_literal *pair = self->keys.items + component.key;
    for (size_t count = 0; count < component.size; pair += 2)
        for (uint32_t bits = (uint32_t)pair[1]; bits != 0; bits &= bits - 1)
            self->variables[count++] = pair[0] * WORD_BITS + __builtin_ctz(bits);
}

static bool is_first_meeting(qs_decomposer *self, size_t member)
{
    const bool is_first = self->last_search[member] != self->search;
    self->last_search[member] = self->search;
    return is_first;
}

/* Queues the variables that are open and new, and returns how many are open. Written without
 * branches, since neither can be predicted. */
static inline size_t meet(qs_decomposer *self, survey *seen, qs_clause literals)
{
    const int8_t *values = self->propagator->values;
    const uint64_t search = self->search;
    size_t size = seen->size;
    size_t open = 0;
    for (size_t i = 0; i < literals.length; i++) {
        const qs_literal variable = qs_variable(literals.literals[i]);
        const bool is_open = values[variable] == 0;
        self->queue[size] = variable;
        size += is_open & (self->last_search[variable] != search);
        self->last_search[variable] = search;
        open += is_open;
    }
    seen->size = size;
    return open;
}

/* A clause weighs more as it loses literals, so the last few choices of a long one are tried first.
 */
static uint64_t weight_of(uint64_t length, uint64_t open)
{
    return 1 + LOSS_WEIGHT * (length - open) * (length - open) / open;
}

/* Meets the variables of the literal's open clauses, and returns the weight of those clauses. */
static inline uint64_t visit_clauses(qs_decomposer *self, survey *seen, qs_literal literal)
{
    const qs_propagator *propagator = self->propagator;
    const qs_clause others = qs_entries_of(propagator->implied, -literal);
    const qs_clause indexes = qs_entries_of(propagator->occurrences, literal);
    uint64_t weight = PAIR_WEIGHT * meet(self, seen, others);
    for (size_t i = 0; i < indexes.length; i++) {
        const size_t index = (size_t)indexes.literals[i];
        const uint64_t open = propagator->tallies[index];
        if (open >= QS_SATISFIED)
            continue;
        const qs_clause clause = propagator->counted[index];
        weight += weight_of(clause.length, open);
        if (!is_first_meeting(self, self->first_clause + index))
            continue;
        if (open < clause.length)
            add_to_key(self, self->first_clause + index);
        meet(self, seen, clause);
    }
    self->effort += others.length + indexes.length;
    return weight;
}

/* Pushes the key of the component of `start`, which must be projected if any variable there is. */
static survey explore(qs_decomposer *self, qs_literal start)
{
    self->search++;
    survey seen = {.busiest = start, .foremost = start};
    meet(self, &seen, (qs_clause){&start, 1});
    for (size_t next = 0, layer_end = 0; next < seen.size; next++) {
        if (next == layer_end) {
            layer_end = seen.size;
            seen.layers++;
            if (layer_end - next > seen.widest_layer)
                seen.widest_layer = layer_end - next;
        }
        const qs_literal variable = self->queue[next];
        const uint64_t weight =
            visit_clauses(self, &seen, variable) + visit_clauses(self, &seen, -variable);
        add_to_key(self, (size_t)variable);
        seen.hidden += variable > self->projected;
        if (variable > self->projected && start <= self->projected)
            continue;
        if (weight > seen.weight) {
            seen.weight = weight;
            seen.busiest = variable;
        }
        if (self->sweep_ranks[variable] < self->sweep_ranks[seen.foremost])
            seen.foremost = variable;
    }
    return seen;
}

/* Hidden variables are decided last, so a cut in the middle would not part a component with any. */
static qs_literal choose_branch(const qs_decomposer *self, const survey *seen)
{
    if (seen->layers > LONG_LAYERS && seen->hidden == 0)
        return self->queue[seen->size / 2];
    return self->sweep_ranks[seen->foremost] != 0 ? seen->foremost : seen->busiest;
}

static bool is_worth_sweeping(const survey *seen)
{
    return (seen->widest_layer <= WIDEST_FRONT && seen->widest_layer * NARROWNESS <= seen->size) ||
           (seen->hidden > HIDDEN_PER_PROJECTED * (seen->size - seen->hidden) &&
            seen->layers > FLAT_LAYERS);
}

/* The last variable that one search meets is at a far end. A search from there gives the order. */
static void plan_sweeps(qs_decomposer *self)
{
    for (qs_literal variable = 1; variable <= self->propagator->formula->variable_count;
         variable++) {
        if (self->propagator->values[variable] != 0 || self->last_search[variable] != 0)
            continue;
        const survey seen = explore(self, self->queue[explore(self, variable).size - 1]);
        for (uint32_t i = 0; is_worth_sweeping(&seen) && i < seen.size; i++)
            self->sweep_ranks[self->queue[i]] = i + 1;
    }
    push_key(self); /* only to clear the bits */
}

bool qs_decomposer_open(qs_decomposer *self, const qs_propagator *propagator, qs_literal projected,
                        qs_pool *pool)
{
    const size_t variables = (size_t)propagator->formula->variable_count;
    const size_t first_clause = (variables / WORD_BITS + 1) * WORD_BITS;
    const size_t members = first_clause + propagator->counted_count;
    const size_t words = members / WORD_BITS + 1;
    *self = (qs_decomposer){
        .propagator = propagator,
        .projected = projected,
        .pool = pool,
        .first_clause = first_clause,
        .last_search = qs_pool_alloc(pool, members, sizeof *self->last_search),
        .key_bits = qs_pool_alloc(pool, words, sizeof *self->key_bits),
        .queue = qs_pool_alloc(pool, variables + 1, sizeof *self->queue),
        .variables = qs_pool_alloc(pool, variables, sizeof *self->variables),
        .sweep_ranks = qs_pool_alloc(pool, variables + 1, sizeof *self->sweep_ranks),
    };
    if (!QS_RESERVE(pool, &self->key_words, words) || pool->failed)
        return false;
    plan_sweeps(self);
    for (size_t variable = 1; variable <= variables; variable++)
        add_to_key(self, variable);
    qs_open_component whole = push_key(self);
    whole.size = variables;
    QS_PUSH(pool, &self->components, whole);
    return !pool->failed;
}

static void put_largest_last(qs_open_component *components, size_t count)
{
    for (size_t i = 0; i + 1 < count; i++)
        if (components[i].size > components[count - 1].size) {
            const qs_open_component larger = components[i];
            components[i] = components[count - 1];
            components[count - 1] = larger;
        }
}

size_t qs_decompose(qs_decomposer *self, qs_open_component whole)
{
    const size_t begin = self->components.count;
    const uint64_t earlier_search = self->search;
    size_t free_count = 0;
    list_variables(self, whole);
    for (size_t i = 0; i < whole.size; i++) {
        const qs_literal variable = self->variables[i];
        if (self->propagator->values[variable] != 0 || self->last_search[variable] > earlier_search)
            continue;
        const survey seen = explore(self, variable);
        qs_open_component found = push_key(self);
        found.size = seen.size;
        found.projected = (qs_literal)(seen.size - seen.hidden);
        found.branch = choose_branch(self, &seen);
        if (seen.weight > 0)
            QS_PUSH(self->pool, &self->components, found);
        else
            free_count += variable <= self->projected;
    }
    put_largest_last(self->components.items + begin, self->components.count - begin);
    return free_count;
}

/* Writes each open clause of the literal, unless that is done for an earlier variable. */
static void write_clauses(qs_decomposer *self, qs_literal literal, const qs_literal *names,
                          qs_formula *out)
{
    const qs_propagator *propagator = self->propagator;
    const qs_clause others = qs_entries_of(propagator->implied, -literal);
    for (size_t i = 0; i < others.length; i++) {
        const qs_literal pair[] = {literal, others.literals[i]};
        if (propagator->values[pair[1]] == 0 && qs_variable(pair[1]) >= qs_variable(literal))
            qs_add_renamed(out, (qs_clause){pair, 2}, names);
    }
    const qs_clause indexes = qs_entries_of(propagator->occurrences, literal);
    for (size_t i = 0; i < indexes.length; i++) {
        const size_t index = (size_t)indexes.literals[i];
        if (propagator->tallies[index] >= QS_SATISFIED ||
            !is_first_meeting(self, self->first_clause + index))
            continue;
        const qs_clause clause = propagator->counted[index];
        for (size_t k = 0; k < clause.length; k++)
            if (propagator->values[clause.literals[k]] == 0)
                qs_formula_push(out, qs_rename(names, clause.literals[k]));
        qs_formula_end_clause(out);
    }
}

void qs_write_component(qs_decomposer *self, qs_open_component component, qs_formula *out)
{
    qs_literal *names = self->queue;
    list_variables(self, component);
    for (size_t i = 0; i < component.size; i++)
        names[self->variables[i]] = (qs_literal)i + 1;
    qs_formula_clear(out);
    out->variable_count = (qs_literal)component.size;
    self->search++;
    for (size_t i = 0; i < component.size; i++) {
        write_clauses(self, self->variables[i], names, out);
        write_clauses(self, -self->variables[i], names, out);
    }
}
