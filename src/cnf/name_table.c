#include "cnf/name_table.h"

#include <string.h>

enum {
    FIRST_SLOT_COUNT = 64
};

/* FNV-1a, folded so that the low bits depend on all the others. */
static size_t hash(qs_word name)
{
    uint64_t value = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < name.length; i++)
        if (name.text[i] != ' ')
            value = (value ^ (unsigned char)name.text[i]) * UINT64_C(1099511628211);
    return (size_t)(value ^ (value >> 32));
}

static bool is_same_name(qs_word name, const char *stored)
{
    for (size_t i = 0; i < name.length; i++)
        if (name.text[i] != ' ' && name.text[i] != *stored++)
            return false;
    return *stored == '\0';
}

/* The slot that holds the name, or else the one that should. */
static qs_literal *find_slot(const qs_name_table *table, qs_word name)
{
    assert(table->labels.count < table->slot_count);
    for (size_t place = hash(name);; place++) {
        qs_literal *slot = &table->slots[place & (table->slot_count - 1)];
        if (*slot == 0 || is_same_name(name, table->labels.items[*slot - 1].name))
            return slot;
    }
}

static bool grow(qs_name_table *table)
{
    const size_t count = table->slot_count > 0 ? 2 * table->slot_count : FIRST_SLOT_COUNT;
    qs_literal *slots = qs_pool_alloc(table->pool, count, sizeof *slots);
    if (!slots)
        return false;
    qs_pool_free(table->pool, table->slots);
    table->slots = slots;
    table->slot_count = count;
    for (size_t i = 0; i < table->labels.count; i++) {
        const qs_label label = table->labels.items[i];
        *find_slot(table, (qs_word){label.name, strlen(label.name)}) = label.literal;
    }
    return true;
}

static qs_literal add_name(qs_name_table *table, qs_word name)
{
    char *copy = qs_pool_alloc(table->pool, name.length + 1, 1);
    if (!copy || !QS_RESERVE(table->pool, &table->labels, 1))
        return 0;
    for (size_t i = 0, length = 0; i < name.length; i++)
        if (name.text[i] != ' ')
            copy[length++] = name.text[i];
    const qs_literal variable = (qs_literal)table->labels.count + 1;
    table->labels.items[table->labels.count++] = (qs_label){variable, copy};
    return variable;
}

qs_literal qs_name_table_number(qs_name_table *table, qs_word name)
{
    if (2 * table->labels.count >= table->slot_count && !grow(table))
        return 0;
    qs_literal *slot = find_slot(table, name);
    if (*slot == 0)
        *slot = add_name(table, name);
    return *slot;
}
