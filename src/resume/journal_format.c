#include "resume/journal_format.h"

#include "base/words.h"
#include "board/names.h"

#include <queensat/limits.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#define MAGIC "queensat journal"
#define VERSION_LINE MAGIC " 1"
#define DAMAGED_HEADER "the journal's header is damaged; restore a copy, or start a new journal"

enum {
    LONGEST_LINE = 1 << 23 /* room for the zeros that a power cut leaves in place of records */
};

static const char *const check_names[] = {
    [QS_SKIPPED] = "skipped", [QS_AGREES] = "agrees", [QS_UNFINISHED] = "unfinished"};

static uint32_t checksum(uint32_t seed, const char *text, size_t length)
{
    return (uint32_t)crc32_z(seed, (const Bytef *)text, length);
}

static const char *seal_header(qs_journal_header *header, qs_pool *pool)
{
    header->checksum = 0;
    for (size_t i = 0; i < QS_JOURNAL_CHECKSUM; i++)
        header->checksum = checksum(
            checksum(header->checksum, header->lines[i], strlen(header->lines[i])), "\n", 1);
    return qs_pool_printf(pool, "checksum %08x", header->checksum);
}

/* Frees the shorter text. */
static const char *extend(qs_pool *pool, const char *text, const char *word)
{
    const char *longer = qs_pool_printf(pool, "%s %s", text, word);
    if (!pool->failed)
        qs_pool_free(pool, (char *)text);
    return longer;
}

static const char *list_squares(const qs_board *problem, qs_mark mark, const char *key,
                                qs_pool *pool)
{
    const char *text = qs_pool_printf(
        pool, "%s %u", key, mark == QS_QUEEN ? problem->queen_count : problem->blocked_count);
    for (size_t i = 0; i < qs_board_area(problem); i++)
        if (problem->marks[i] == mark)
            text = extend(pool, text, qs_plain_name_of(qs_square_at(problem->size, i)).text);
    return text;
}

static const char *describe_cut(const qs_division *division, qs_pool *pool)
{
    const qs_partition *partition = division->partition;
    const char *text = qs_pool_printf(pool, "cut %u symmetries %u%s", division->cut,
                                      qs_group_order(division->group), partition ? " lines" : "");
    for (uint32_t i = 0; partition && i < partition->line_count; i++)
        text = extend(pool, text,
                      qs_pool_printf(pool, "%c%u", partition->lines[i].is_column ? 'c' : 'r',
                                     partition->lines[i].index + 1));
    return text;
}

void qs_journal_make_header(qs_journal_header *header, const qs_division *division,
                            const qs_options *options, qs_pool *pool)
{
    *header = (qs_journal_header){.line_count = QS_JOURNAL_FIELDS,
                                  .cut = division->cut,
                                  .item_count = division->item_count,
                                  .shard_index = options->shard.index,
                                  .shard_count = options->shard.count};
    const char **lines = header->lines;
    lines[QS_JOURNAL_VERSION] = VERSION_LINE;
    lines[QS_JOURNAL_SIZE] = qs_pool_printf(pool, "size %u", division->problem->size);
    lines[QS_JOURNAL_QUEENS] = list_squares(division->problem, QS_QUEEN, "queens", pool);
    lines[QS_JOURNAL_BLOCKED] = list_squares(division->problem, QS_BLOCKED, "blocked", pool);
    lines[QS_JOURNAL_COUNTS] = options->unique ? "counts unique" : "counts all";
    lines[QS_JOURNAL_ENGINE] = options->engine == QS_ENGINE_SAT ? "engine sat" : "engine backtrack";
    lines[QS_JOURNAL_PARTITION] = describe_cut(division, pool);
    lines[QS_JOURNAL_ITEMS] = qs_pool_printf(pool, "units %zu", header->item_count);
    lines[QS_JOURNAL_SHARD] =
        qs_pool_printf(pool, "shard %u/%u", header->shard_index, header->shard_count);
    lines[QS_JOURNAL_CHECKSUM] = seal_header(header, pool);
}

size_t qs_journal_format_record(char *line, const qs_journal_header *header, size_t item,
                                qs_record record)
{
    const size_t length = (size_t)snprintf(line, QS_RECORD_WIDTH, "%zu %" PRIu64 " %s", item,
                                           record.solutions, check_names[record.check]);
    return length + (size_t)snprintf(line + length, QS_RECORD_WIDTH - length, " %08x\n",
                                     checksum(header->checksum, line, length));
}

/* The line as a journal would write it, so that an editor's changes of form do no harm. */
static const char *normalize(const char *line, qs_pool *pool)
{
    char *text = qs_pool_alloc(pool, strlen(line) + 1, 1);
    if (!text)
        return "";
    char *end = text;
    for (qs_word word; qs_next_word(&line, "", &word);) {
        if (end > text)
            *end++ = ' ';
        for (size_t i = 0; i < word.length; i++)
            *end++ = qs_lower(word.text[i]);
    }
    return text;
}

static const char *next_filled_line(qs_reader *reader)
{
    for (const char *line; (line = qs_reader_next(reader));) {
        const char *rest = line;
        qs_word word;
        if (qs_next_word(&rest, "", &word))
            return line;
    }
    return NULL;
}

static bool next_number(const char **cursor, uint64_t limit, uint64_t *number)
{
    return qs_next_number(cursor, "/", number) && *number <= limit;
}

static uint32_t read_cut(const char *line)
{
    uint64_t cut = 0;
    return qs_skip_keywords(&line, "cut") && next_number(&line, UINT32_MAX, &cut) ? (uint32_t)cut
                                                                                  : 0;
}

static bool read_header_numbers(qs_journal_header *header)
{
    const char *items = header->lines[QS_JOURNAL_ITEMS];
    const char *shard = header->lines[QS_JOURNAL_SHARD];
    uint64_t numbers[3] = {0};
    const bool readable =
        qs_skip_keywords(&items, "units") && next_number(&items, QS_MAX_WORK_ITEMS, &numbers[0]) &&
        qs_skip_keywords(&shard, "shard") && next_number(&shard, QS_MAX_SHARDS, &numbers[1]) &&
        next_number(&shard, QS_MAX_SHARDS, &numbers[2]);
    header->item_count = (size_t)numbers[0];
    header->shard_index = (uint32_t)numbers[1];
    header->shard_count = (uint32_t)numbers[2];
    return readable && numbers[1] >= 1 && numbers[1] <= numbers[2];
}

static bool read_squares(const char *line, const char *key, qs_mark mark, qs_board *problem)
{
    uint64_t count = 0;
    return qs_skip_keywords(&line, key) && next_number(&line, UINT32_MAX, &count) &&
           (count == 0 || qs_board_mark_named(problem, line, mark, NULL) == QS_OK);
}

qs_status qs_journal_read_problem(const qs_journal_header *header, const char *path,
                                  qs_board **problem, bool *unique, qs_error *error)
{
    const char *const *lines = header->lines;
    const char *line = lines[QS_JOURNAL_SIZE];
    uint64_t size = 0;
    *unique = strcmp(lines[QS_JOURNAL_COUNTS], "counts unique") == 0;
    const qs_status status =
        qs_skip_keywords(&line, "size") && next_number(&line, QS_MAX_BACKTRACK_SIZE, &size)
            ? qs_board_new((uint32_t)size, problem, NULL)
            : QS_BAD_INPUT;
    if (status == QS_OUT_OF_MEMORY ||
        (status == QS_OK && read_squares(lines[QS_JOURNAL_QUEENS], "queens", QS_QUEEN, *problem) &&
         read_squares(lines[QS_JOURNAL_BLOCKED], "blocked", QS_BLOCKED, *problem)))
        return status;
    return qs_fail_at(error, path, 0, DAMAGED_HEADER);
}

static void check_version(qs_reader *reader, const char *line)
{
    if (strcmp(line, VERSION_LINE) == 0)
        return;
    if (qs_skip_keywords(&line, MAGIC) && *line != '\0')
        qs_reader_fail(reader, reader->line,
                       "this release reads journals of version 1, not%.20s; use a newer queensat",
                       line);
    else
        qs_reader_fail(reader, reader->line,
                       "this is not a journal, which begins with \"" MAGIC "\"; name another file");
}

void qs_journal_read_header(qs_reader *reader, qs_journal_header *header, qs_pool *pool)
{
    *header = (qs_journal_header){0};
    reader->keeps_nul = true;
    reader->longest_line = LONGEST_LINE;
    for (const char *line;
         header->line_count < QS_JOURNAL_FIELDS && (line = next_filled_line(reader));) {
        line = normalize(line, pool);
        if (pool->failed)
            reader->status = QS_OUT_OF_MEMORY;
        if (header->line_count == QS_JOURNAL_VERSION)
            check_version(reader, line);
        if (header->line_count == QS_JOURNAL_PARTITION)
            header->cut = read_cut(line);
        if (reader->line_ended)
            header->lines[header->line_count++] = line;
        else
            header->torn_line = line;
    }
    if (header->line_count < QS_JOURNAL_FIELDS)
        return;
    const char *seal = seal_header(header, pool);
    if (pool->failed)
        reader->status = QS_OUT_OF_MEMORY;
    else if (strcmp(seal, header->lines[QS_JOURNAL_CHECKSUM]) != 0 || !read_header_numbers(header))
        qs_reader_fail(reader, reader->line, DAMAGED_HEADER);
}

void qs_journal_expect(qs_reader *reader, const qs_journal_header *header,
                       const qs_journal_header *expected, qs_journal_field end, const char *whose)
{
    for (size_t i = 0; i < end && i < header->line_count + (header->torn_line != NULL); i++) {
        const bool torn = i == header->line_count;
        const char *line = torn ? header->torn_line : header->lines[i];
        if (strncmp(line, expected->lines[i], strlen(line) + !torn) != 0)
            qs_reader_fail(reader, i + 1,
                           "this journal is of another count: it has \"%.80s\", but %s has "
                           "\"%.80s\"; name the right journal",
                           line, whose, expected->lines[i]);
    }
}

/* A line is sound if its fields, written afresh, give the checksum that it has. */
static bool read_record(const char *line, const qs_journal_header *header, size_t *item,
                        qs_record *record)
{
    uint64_t number = 0;
    qs_word word;
    *record = (qs_record){.done = true};
    if (!next_number(&line, QS_MAX_WORK_ITEMS, &number) ||
        !next_number(&line, UINT64_MAX, &record->solutions) || !qs_next_word(&line, "", &word))
        return false;
    *item = (size_t)number;
    record->check = qs_word_is(word, check_names[QS_AGREES])       ? QS_AGREES
                    : qs_word_is(word, check_names[QS_UNFINISHED]) ? QS_UNFINISHED
                                                                   : QS_SKIPPED;
    char fresh[QS_RECORD_WIDTH];
    fresh[qs_journal_format_record(fresh, header, *item, *record) - 1] = '\0';
    return qs_word_is(word, check_names[record->check]) &&
           qs_skip_keywords(&line, strrchr(fresh, ' ')) && !qs_next_word(&line, "", &word) &&
           *item < header->item_count &&
           qs_shard_of_item(*item, header->shard_count) == header->shard_index;
}

/* A write that was cut off leaves part of one record, and perhaps the zeros of a lost block. A
 * longer line is two records that damage has joined. */
static bool may_be_torn(const char *line)
{
    const bool starts_like_one = qs_is_digit(line[0]) || line[0] == '?';
    size_t words = 0;
    for (qs_word word; qs_next_word(&line, "", &word);)
        words++;
    return starts_like_one && words <= 4;
}

uint64_t qs_journal_read_records(qs_reader *reader, const qs_journal_header *header,
                                 qs_record *records)
{
    uint64_t sound_bytes = reader->offset;
    for (const char *line; (line = next_filled_line(reader));) {
        size_t item = 0;
        qs_record record;
        if (!read_record(line, header, &item, &record)) {
            const uint64_t number = reader->line;
            if (!may_be_torn(line) || next_filled_line(reader))
                qs_reader_fail(reader, number,
                               "this record is damaged; restore a copy, or delete the line to have "
                               "its work item counted again");
            break;
        }
        if (records[item].done && records[item].solutions != record.solutions)
            qs_reader_fail(reader, reader->line,
                           "work item %zu has %" PRIu64 " solutions here but %" PRIu64
                           " in an earlier record; count this shard afresh",
                           item, record.solutions, records[item].solutions);
        if (!records[item].done || record.check == QS_AGREES)
            records[item] = record;
        sound_bytes = reader->offset;
    }
    return sound_bytes;
}
