#include "prove/states.h"

#include <string.h>

enum {
    WORD_BITS = 32,
    FIRST_SLOTS = 256,
    MOST_WORDS = 1 << 25
};

static void describe_variables(qs_states *self, const qs_tracker *tracker)
{
    const int8_t *values = tracker->propagator.values;
    const qs_literal count = tracker->specification.formula->variable_count;
    qs_budget_spend(self->pool->budget, tracker->specification.formula->literals.count / WORD_BITS);
    const qs_literal inputs = tracker->specification.inputs;
    for (qs_literal first = 1; first <= count; first += WORD_BITS) {
        uint32_t open = 0;
        uint32_t forced_true = 0;
        for (qs_literal bit = 0; bit < WORD_BITS && first + bit <= count; bit++)
            open |= (uint32_t)(values[first + bit] == 0) << bit;
        for (qs_literal bit = 0; bit < WORD_BITS && first + bit <= inputs; bit++)
            forced_true |= (uint32_t)(values[first + bit] > 0 && tracker->chosen[first + bit] == 0)
                           << bit;
        QS_PUSH(self->pool, &self->words, open);
        if (first <= inputs)
            QS_PUSH(self->pool, &self->words, forced_true);
    }
}

/* The clauses that have lost no literal follow from which variables are open. */
static void describe_shortened_clauses(qs_states *self, const qs_propagator *propagator)
{
    for (size_t i = 0; i < propagator->counted_count; i++) {
        const qs_clause clause = propagator->counted[i];
        if (propagator->tallies[i] >= clause.length ||
            !QS_RESERVE(self->pool, &self->words, clause.length))
            continue;
        for (size_t k = 0; k < clause.length; k++)
            if (propagator->values[clause.literals[k]] == 0)
                self->words.items[self->words.count++] = (uint32_t)clause.literals[k];
        self->words.items[self->words.count++] = 0;
    }
    QS_PUSH(self->pool, &self->words, 0);
}

static void describe(qs_states *self, const qs_tracker *tracker)
{
    assert(tracker->specification.kind != QS_SPECIFIES_BOARD);
    QS_PUSH(self->pool, &self->words, (uint32_t)tracker->steps.count);
    if (tracker->specification.kind == QS_SPECIFIES_COUNT) {
        QS_PUSH(self->pool, &self->words, (uint32_t)tracker->trues);
        return;
    }
    describe_variables(self, tracker);
    describe_shortened_clauses(self, &tracker->propagator);
}

static uint32_t hash_of(const uint32_t *state)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < state[0]; i++)
        hash = ((hash << 5 | hash >> 59) ^ state[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(hash >> WORD_BITS) | 1U << 31; /* never 0, which marks a free slot */
}

/* The slot of an equal state, or else the free one where this belongs. */
static uint64_t *find_slot(const qs_states *self, uint32_t hash, const uint32_t *state)
{
    for (size_t at = hash;; at++) {
        uint64_t *slot = &self->slots[at & (self->slot_count - 1)];
        const uint32_t *other = self->words.items + (uint32_t)*slot;
        if (*slot == 0 || (*slot >> WORD_BITS == hash && other[0] == state[0] &&
                           memcmp(other, state, state[0] * sizeof *state) == 0))
            return slot;
    }
}

static void grow_table(qs_states *self)
{
    uint64_t *old = self->slots;
    const size_t old_count = self->slot_count;
    self->slot_count = old ? 2 * old_count : FIRST_SLOTS;
    self->slots = qs_pool_alloc(self->pool, self->slot_count, sizeof *self->slots);
    for (size_t i = 0; old && self->slots && i < old_count; i++)
        if (old[i] != 0)
            *find_slot(self, (uint32_t)(old[i] >> WORD_BITS),
                       self->words.items + (uint32_t)old[i]) = old[i];
    qs_pool_free(self->pool, old);
}

bool qs_states_revisit(qs_states *self, const qs_tracker *first, const qs_tracker *second)
{
    if (self->pool->failed)
        return false;
    if (self->kept_words > MOST_WORDS) {
        memset(self->slots, 0, self->slot_count * sizeof *self->slots);
        self->kept_words = self->count = 0;
    }
    if (2 * self->count >= self->slot_count)
        grow_table(self);
    self->words.count = self->kept_words;
    QS_PUSH(self->pool, &self->words, 0);
    describe(self, first);
    describe(self, second);
    if (self->pool->failed)
        return false;

    uint32_t *state = self->words.items + self->kept_words;
    state[0] = (uint32_t)(self->words.count - self->kept_words);
    const uint32_t hash = hash_of(state);
    uint64_t *slot = find_slot(self, hash, state);
    if (*slot != 0)
        return true;
    *slot = (uint64_t)hash << WORD_BITS | self->kept_words;
    self->kept_words = self->words.count;
    self->count++;
    return false;
}
