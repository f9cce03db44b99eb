/* The states that a walk has been in. A state is all that matters about the steps so far, so two
 * branches in one state have the same future. States are kept whole, since a hash proves nothing.
 */
#ifndef QS_PROVE_STATES_H
#define QS_PROVE_STATES_H

#include "prove/tracker.h"

/* Empty when only `pool` is set. */
typedef struct qs_states {
    qs_pool *pool;
    QS_LIST(uint32_t) words; /* each state after its length, and then the one being described */
    size_t kept_words;
    uint64_t *slots; /* a hash table: half of a state's hash, and its place in `words` */
    size_t slot_count;
    size_t count;
} qs_states;

/* Whether the two trackers have been in these states together before. If not, that is noted. The
 * set forgets when it is full, and running out of memory shows on the pool. */
bool qs_states_revisit(qs_states *self, const qs_tracker *first, const qs_tracker *second);

#endif
