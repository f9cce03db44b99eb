/* Numbers for names, in the order of their first use. */
#ifndef QS_CNF_NAME_TABLE_H
#define QS_CNF_NAME_TABLE_H

#include "base/words.h"
#include "cnf/cnf.h"

/* Empty when only `pool` is set. */
typedef struct qs_name_table {
    qs_pool *pool;
    qs_labels labels;  /* variable v is at v - 1 */
    qs_literal *slots; /* a hash table of the variables, at most half full; 0 is a free slot */
    size_t slot_count; /* a power of two */
} qs_name_table;

/* The name's variable, or 0 without memory. Spaces within a name do not count. */
qs_literal qs_name_table_number(qs_name_table *table, qs_word name);

#endif
