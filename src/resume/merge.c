#include "resume/merge.h"

#include "resume/journal_format.h"

#include <stdio.h>
#include <string.h>

typedef struct merger {
    qs_result *result;
    qs_error *error;
    qs_pool pool;
    const char *first_path;
    qs_journal_header first; /* the first whole header */
    qs_record *records;
} merger;

static qs_status add_journal(merger *self, const char *path)
{
    qs_reader reader;
    qs_journal_header header;
    qs_reader_open(&reader, path, self->pool.budget, self->error);
    qs_journal_read_header(&reader, &header, &self->pool);
    /* A shard that died before it wrote its header has done nothing. */
    if (reader.status != QS_OK || header.line_count < QS_JOURNAL_FIELDS)
        return qs_reader_close(&reader);
    if (!self->records) {
        self->first = header;
        self->first_path = path;
        self->records = qs_pool_alloc(&self->pool, header.item_count, sizeof *self->records);
        if (!self->records)
            reader.status = QS_OUT_OF_MEMORY;
    }
    qs_journal_expect(&reader, &header, &self->first, QS_JOURNAL_PARTITION, self->first_path);
    if (header.cut != self->first.cut)
        qs_reader_fail(&reader, QS_JOURNAL_PARTITION + 1,
                       "this journal has cut %u, but %s has cut %u, and their work items overlap; "
                       "count every shard with the same cut",
                       header.cut, self->first_path, self->first.cut);
    qs_journal_expect(&reader, &header, &self->first, QS_JOURNAL_SHARD, self->first_path);
    if (header.shard_count != self->first.shard_count)
        qs_reader_fail(
            &reader, QS_JOURNAL_SHARD + 1,
            "this journal is one of %u shards, but %s is one of %u; merge the shards of one count",
            header.shard_count, self->first_path, self->first.shard_count);
    qs_journal_read_records(&reader, &header, self->records);
    return qs_reader_close(&reader);
}

static bool is_shard_done(const merger *self, uint32_t shard)
{
    for (size_t item = shard - 1; item < self->first.item_count; item += self->first.shard_count)
        if (!self->records[item].done)
            return false;
    return true;
}

/* Cuts the list where the message is full. */
static qs_status name_unfinished_shards(const merger *self)
{
    const uint32_t count = self->first.shard_count;
    char list[1700] = "";
    size_t length = 0;
    uint32_t unfinished = 0;
    for (uint32_t shard = 1; shard <= count; shard++) {
        if (is_shard_done(self, shard))
            continue;
        unfinished++;
        if (length + 32 < sizeof list)
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%u/%u",
                                       length > 0 ? ", " : "", shard, count);
        else
            snprintf(list + length, sizeof list - length, ", ...");
    }
    if (count == 1)
        return qs_fail(self->error, QS_INCOMPLETE,
                       "the count is unfinished; run it again with its journal");
    return qs_fail(self->error, QS_INCOMPLETE,
                   "%u of %u shards %s missing or unfinished; run again with cut %u and shard %s",
                   unfinished, count, unfinished == 1 ? "is" : "are", self->first.cut, list);
}

static qs_status add_records(merger *self)
{
    qs_result *result = self->result;
    if (!self->records)
        return qs_fail(self->error, QS_INCOMPLETE,
                       "no journal has any finished work; run every shard again");
    result->engine = strcmp(self->first.lines[QS_JOURNAL_ENGINE], "engine sat") == 0
                         ? QS_ENGINE_SAT
                         : QS_ENGINE_BACKTRACK;
    result->cut = self->first.cut;
    for (size_t item = 0; item < self->first.item_count; item++) {
        const qs_record record = self->records[item];
        if (!record.done)
            continue;
        const qs_status status =
            qs_add_record(result, record, result->resumed++, self->first.item_count, self->error);
        if (status != QS_OK)
            return status;
    }
    result->complete = result->resumed == self->first.item_count;
    return result->complete ? QS_OK : name_unfinished_shards(self);
}

qs_status qs_add_journals(const char *const *journals, size_t count, qs_budget *budget,
                          qs_result *result, qs_board **problem, qs_error *error)
{
    merger self = {.result = result, .error = error, .pool = {.budget = budget}};
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < count; i++)
        status = add_journal(&self, journals[i]);
    if (status == QS_OK)
        status = add_records(&self);
    if (status == QS_OK)
        status =
            qs_journal_read_problem(&self.first, self.first_path, problem, &result->unique, error);
    return qs_pool_finish(&self.pool, status);
}
