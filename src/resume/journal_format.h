/* The text of a journal. It is stored data, and docs/long-runs.md shows one.
 *
 * In the header, `queens` and `blocked` give a number and then the squares, and `units` is the
 * number of work items. For cut 2, the `cut` line ends after the number of symmetries. The checksum
 * is the CRC-32 of the lines above it.
 *
 * A record has the item, its value, its cross-check, and the CRC-32 of those three words, continued
 * from the header's. Records come in any order. Items count from 0, and shard I of K has those
 * whose number is I - 1 modulo K. */
#ifndef QS_RESUME_JOURNAL_FORMAT_H
#define QS_RESUME_JOURNAL_FORMAT_H

#include "base/reader.h"
#include "resume/division.h"
#include "resume/record.h"

/* The header's lines. All but the last two say which count this is. */
typedef enum qs_journal_field {
    QS_JOURNAL_VERSION,
    QS_JOURNAL_SIZE,
    QS_JOURNAL_QUEENS,
    QS_JOURNAL_BLOCKED,
    QS_JOURNAL_COUNTS,
    QS_JOURNAL_ENGINE,
    QS_JOURNAL_PARTITION,
    QS_JOURNAL_ITEMS,
    QS_JOURNAL_SHARD,
    QS_JOURNAL_CHECKSUM,
    QS_JOURNAL_FIELDS
} qs_journal_field;

typedef struct qs_journal_header {
    const char *lines[QS_JOURNAL_FIELDS]; /* in lower case, with single spaces */
    size_t line_count;                    /* fewer than all if the file was cut short */
    const char *torn_line;                /* what it then has of the next, or NULL */
    uint32_t checksum;
    uint32_t cut; /* 0 if the file was cut short before it */
    size_t item_count;
    uint32_t shard_index;
    uint32_t shard_count;
} qs_journal_header;

enum {
    QS_RECORD_WIDTH = 64
};

void qs_journal_make_header(qs_journal_header *header, const qs_division *division,
                            const qs_options *options, qs_pool *pool);

/* Writes a record's line, of under QS_RECORD_WIDTH bytes, and returns its length. */
size_t qs_journal_format_record(char *line, const qs_journal_header *header, size_t item,
                                qs_record record);

/* What a whole header says was counted. `path` is for the message. */
qs_status qs_journal_read_problem(const qs_journal_header *header, const char *path,
                                  qs_board **problem, bool *unique, qs_error *error);

/* From here on, a failure is the reader's. */
void qs_journal_read_header(qs_reader *reader, qs_journal_header *header, qs_pool *pool);

/* Fails unless the lines before `end`, as far as the file has them, are those of `expected`. */
void qs_journal_expect(qs_reader *reader, const qs_journal_header *header,
                       const qs_journal_header *expected, qs_journal_field end, const char *whose);

/* Adds the records to `records`, which has an entry for each item. Returns the offset at which the
 * sound part of the file ends: a torn last record lies beyond it. */
uint64_t qs_journal_read_records(qs_reader *reader, const qs_journal_header *header,
                                 qs_record *records);

#endif
