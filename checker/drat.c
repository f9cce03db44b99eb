/* Unit propagation with two watched literals. A clause is looked at only when one of its first two
 * literals becomes false. Whatever the clauses force with no assumption stays set for good: it
 * follows from the formula, even once its clauses are deleted. */
#include "check.h"

#include <stdlib.h>

/* A clause in the store is this header, then its literals and a 0. It is known by where they start.
 */
enum {
    NEXT_ALIKE = -3, /* the next clause in its bucket, or 0 */
    RESUME = -2,     /* where the last search for a literal to watch ended */
    LENGTH = -1,     /* 0 once it is deleted */
    BUCKETS = 1 << 18
};

typedef struct checker {
    list store;
    int32_t *buckets; /* the clauses by a hash of their literals, to find one that is deleted */
    list *watchers;   /* by literal */
    bool *is_true;    /* by literal */
    bool *is_marked;  /* by literal */
    list trail;       /* the true literals, oldest first */
    size_t propagated;
    bool is_refuted;
} checker;

/* False on a conflict. */
static bool assign(checker *self, int32_t literal)
{
    if (!self->is_true[literal] && !self->is_true[-literal]) {
        self->is_true[literal] = true;
        push(&self->trail, literal);
    }
    return self->is_true[literal];
}

/* Replaces the second literal by a later one that is not false, if there is one. */
static bool move_watch(checker *self, int32_t *clause)
{
    for (int32_t tries = 2; tries < clause[LENGTH]; tries++) {
        const int32_t place = clause[RESUME] =
            clause[RESUME] + 1 < clause[LENGTH] ? clause[RESUME] + 1 : 2;
        const int32_t literal = clause[place];
        if (!self->is_true[-literal]) {
            clause[place] = clause[1];
            clause[1] = literal;
            push(&self->watchers[literal], (int32_t)(clause - self->store.items));
            return true;
        }
    }
    return false;
}

/* False on a conflict. */
static bool visit_watchers(checker *self, int32_t falsified)
{
    list *watchers = &self->watchers[falsified];
    for (size_t i = watchers->count; i-- > 0;) {
        int32_t *clause = self->store.items + watchers->items[i];
        if (clause[0] == falsified) {
            clause[0] = clause[1];
            clause[1] = falsified;
        }
        if (clause[LENGTH] == 0 || (!self->is_true[clause[0]] && move_watch(self, clause)))
            watchers->items[i] = watchers->items[--watchers->count];
        else if (!assign(self, clause[0]))
            return false;
    }
    return true;
}

static bool propagate(checker *self)
{
    while (self->propagated < self->trail.count)
        if (!visit_watchers(self, -self->trail.items[self->propagated++]))
            return false;
    return true;
}

static bool follows(checker *self, const int32_t *lemma)
{
    const size_t forced = self->trail.count;
    bool consistent = !self->is_refuted;
    for (; consistent && *lemma != 0; lemma++)
        consistent = assign(self, -*lemma);
    consistent = consistent && propagate(self);
    while (self->trail.count > forced)
        self->is_true[self->trail.items[--self->trail.count]] = false;
    self->propagated = forced;
    return !consistent;
}

/* Copies the clause to the end of the store, without repeats, and with its false literals last. */
static int32_t *store(checker *self, const int32_t *literals)
{
    for (int i = NEXT_ALIKE; i < 0; i++)
        push(&self->store, 0);
    const size_t start = self->store.count;
    for (int is_false = 0; is_false <= 1; is_false++)
        for (const int32_t *each = literals; *each != 0; each++)
            if (!self->is_marked[*each] && self->is_true[-*each] == is_false) {
                self->is_marked[*each] = true;
                push(&self->store, *each);
            }
    for (; *literals != 0; literals++)
        self->is_marked[*literals] = false;
    push(&self->store, 0);
    if (self->store.count > INT32_MAX)
        reject("the proof is too large");
    int32_t *clause = self->store.items + start;
    clause[LENGTH] = (int32_t)(self->store.count - start - 1);
    clause[RESUME] = 1;
    return clause;
}

static int32_t *bucket_of(const checker *self, const int32_t *clause)
{
    uint32_t hash = 0;
    for (; *clause != 0; clause++)
        hash += (uint32_t)*clause * (uint32_t)*clause * 2654435761U >> 9 ^ (uint32_t)*clause;
    return &self->buckets[hash % BUCKETS];
}

static void add_clause(checker *self, const int32_t *literals)
{
    int32_t *clause = store(self, literals);
    const int32_t start = (int32_t)(clause - self->store.items);
    if (clause[LENGTH] < 2 || self->is_true[-clause[1]]) {
        self->is_refuted =
            self->is_refuted || clause[0] == 0 || !assign(self, clause[0]) || !propagate(self);
        return;
    }
    push(&self->watchers[clause[0]], start);
    push(&self->watchers[clause[1]], start);
    clause[NEXT_ALIKE] = *bucket_of(self, clause);
    *bucket_of(self, clause) = start;
}

/* Deleting only saves time, so a clause that is not found is no fault. */
static void delete_clause(checker *self, const int32_t *literals)
{
    const size_t end = self->store.count;
    const int32_t *sought = store(self, literals);
    for (const int32_t *each = sought; *each != 0; each++)
        self->is_marked[*each] = true;
    for (int32_t *link = bucket_of(self, sought); *link != 0;) {
        int32_t *clause = self->store.items + *link;
        int32_t shared = 0;
        while (self->is_marked[clause[shared]])
            shared++;
        if (shared == clause[LENGTH] && shared == sought[LENGTH]) {
            clause[LENGTH] = 0;
            *link = clause[NEXT_ALIKE];
            break;
        }
        link = &clause[NEXT_ALIKE];
    }
    for (; *sought != 0; sought++)
        self->is_marked[*sought] = false;
    self->store.count = end;
}

void check_proof(const formula *refuted, const char *path)
{
    const int32_t variables = refuted->variables;
    const size_t literals = 2 * (size_t)variables + 1;
    checker self = {.buckets = zeroed(BUCKETS, sizeof(int32_t)),
                    .watchers = (list *)zeroed(literals, sizeof(list)) + variables,
                    .is_true = (bool *)zeroed(literals, sizeof(bool)) + variables,
                    .is_marked = (bool *)zeroed(literals, sizeof(bool)) + variables};
    for (size_t i = 0; i < refuted->clauses.count; i += length_of(refuted->clauses.items + i) + 1)
        add_clause(&self, refuted->clauses.items + i);

    text in = open_text(path);
    for (list lemma = {0}; next_line(&in); lemma.count = 0) {
        if (word_is(&in, "c"))
            continue;
        const bool deletes = word_is(&in, "d");
        if (!deletes)
            push(&lemma, word_as_number(&in, -variables, variables));
        while (lemma.count == 0 || lemma.items[lemma.count - 1] != 0)
            push(&lemma, next_number(&in, -variables, variables));
        expect_end_of_line(&in);
        if (deletes)
            delete_clause(&self, lemma.items);
        else if (!follows(&self, lemma.items))
            reject_at(&in, "this lemma does not follow by unit propagation; is the certificate for "
                           "this file?");
        else if (lemma.count == 1)
            return;
        else
            add_clause(&self, lemma.items);
    }
    reject("%s ends without the empty clause; is it cut short?", path);
}
