#include "base/options.h"

#include "base/error.h"
#include "base/words.h"

#include <queensat/limits.h>

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct row {
    qs_option option;
    qs_status (*read)(const struct row *self, const char *text, void *member, qs_error *error);
    uint64_t bound; /* the highest count, or the value of the first choice */
    size_t offset;
    size_t bytes;
} row;

qs_status qs_read_count(const char *what, const char *text, uint64_t least, uint64_t most,
                        uint64_t *value, qs_error *error)
{
    uint64_t number = 0;
    if (!qs_word_number((qs_word){text, strlen(text)}, &number) || number < least)
        return qs_fail(error, QS_BAD_ARGUMENT,
                       "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                       what, least, most, text);
    errno = 0; /* `number` stops at 64 bits */
    if (strtoull(text, NULL, 10) > most || errno == ERANGE)
        return qs_fail(error, QS_TOO_LARGE, "%s %s is past the limit of %" PRIu64, what, text,
                       most);
    *value = number;
    return QS_OK;
}

qs_status qs_read_choice(const char *what, const char *text, const char *choices, uint64_t *index,
                         qs_error *error)
{
    char names[256];
    assert(strlen(choices) < sizeof names);
    snprintf(names, sizeof names, "%s", choices);
    qs_suggestion nearest = {.typed = text};
    char *rest = NULL;
    uint64_t count = 0;
    for (char *name = strtok_r(names, "|", &rest); name;
         name = strtok_r(NULL, "|", &rest), count++) {
        if (strcmp(name, text) == 0) {
            *index = count;
            return QS_OK;
        }
        qs_suggestion_offer(&nearest, name);
    }
    return qs_fail(error, QS_BAD_ARGUMENT, "%s cannot be \"%s\"; %s %s%s", what, text,
                   nearest.best ? "did you mean" : "choose from",
                   nearest.best ? nearest.best : choices, nearest.best ? "?" : "");
}

static qs_status store(const row *self, uint64_t value, void *member)
{
    if (self->bytes == sizeof(bool))
        *(bool *)member = value != 0;
    else if (self->bytes == sizeof(uint32_t))
        *(uint32_t *)member = (uint32_t)value;
    else
        memcpy(member, &value, sizeof value);
    return QS_OK;
}

static qs_status read_count(const row *self, const char *text, void *member, qs_error *error)
{
    uint64_t count = 0;
    const qs_status status = qs_read_count(self->option.name, text, 1, self->bound, &count, error);
    return status == QS_OK ? store(self, count, member) : status;
}

static qs_status read_from_zero(const row *self, const char *text, void *member, qs_error *error)
{
    qs_optional *count = member;
    const qs_status status =
        qs_read_count(self->option.name, text, 0, INT32_MAX, &count->value, error);
    count->given |= status == QS_OK;
    return status;
}

static qs_status read_mebibytes(const row *self, const char *text, void *member, qs_error *error)
{
    const qs_status status = read_count(self, text, member, error);
    if (status == QS_OK)
        *(size_t *)member <<= 20;
    return status;
}

static qs_status read_choice(const row *self, const char *text, void *member, qs_error *error)
{
    uint64_t index = 0;
    const qs_status status = qs_read_choice(
        self->option.name, text, self->option.value ? self->option.value : "no|yes", &index, error);
    return status == QS_OK ? store(self, self->bound + index, member) : status;
}

static qs_status read_text(const row *self, const char *text, void *member, qs_error *error)
{
    if (*text == '\0')
        return qs_fail(error, QS_BAD_ARGUMENT, "%s cannot be empty", self->option.name);
    *(const char **)member = text;
    return QS_OK;
}

qs_status qs_read_seconds(const char *what, const char *text, double *seconds, qs_error *error)
{
    /* strtod follows the locale, and the caller's may have a decimal comma. */
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    const locale_t callers = uselocale(plain);
    char *end = NULL;
    const double number = strtod(text, &end);
    uselocale(callers);
    freelocale(plain);
    if (*end != '\0' || !(number > 0) || !isfinite(number))
        return qs_fail(error, QS_BAD_ARGUMENT, "%s must be a number of seconds above 0, not \"%s\"",
                       what, text);
    *seconds = number;
    return QS_OK;
}

static qs_status read_seconds(const row *self, const char *text, void *member, qs_error *error)
{
    return qs_read_seconds(self->option.name, text, member, error);
}

static qs_status read_shard(const row *self, const char *text, void *member, qs_error *error)
{
    const size_t slash = strcspn(text, "/");
    uint64_t index = 0;
    uint64_t count = 0;
    if (text[slash] != '/' || !qs_word_number((qs_word){text, slash}, &index) || index == 0)
        return qs_fail(error, QS_BAD_ARGUMENT,
                       "shard must be I/K, counted from 1, such as 3/16, not \"%s\"", text);
    const qs_status status =
        qs_read_count("shard count", text + slash + 1, 1, self->bound, &count, error);
    if (status != QS_OK)
        return status;
    if (index > count)
        return qs_fail(error, QS_BAD_ARGUMENT, "shard %s is past the limit of %" PRIu64 "/%" PRIu64,
                       text, count, count);
    *(qs_shard *)member = (qs_shard){true, (uint32_t)index, (uint32_t)count};
    return QS_OK;
}

/* The kinds of value: what help calls it, its reader and its bound. */
#define SWITCH .option.value = NULL, .read = read_choice
#define COUNT(label, most) .option.value = (label), .read = read_count, .bound = (most)
#define FROM_ZERO(label) .option.value = (label), .read = read_from_zero
#define CHOICE(names, first) .option.value = (names), .read = read_choice, .bound = (first)
#define TEXT(label) .option.value = (label), .read = read_text
#define SECONDS .option.value = "SECONDS", .read = read_seconds
#define MEBIBYTES .option.value = "MIB", .read = read_mebibytes, .bound = SIZE_MAX >> 20
#define SHARD .option.value = "I/K", .read = read_shard, .bound = QS_MAX_SHARDS

#define ROW(type, member, long_name, short_name, kind, users, sentence)                            \
    {.option.name = (long_name),                                                                   \
     .option.letter = (short_name),                                                                \
     .option.jobs = (users),                                                                       \
     .option.help = (sentence),                                                                    \
     kind,                                                                                         \
     .offset = offsetof(qs_options, member),                                                       \
     .bytes = sizeof(type)},

static const row rows[QS_OPTION_COUNT] = {QS_OPTIONS(ROW)};

const qs_option *qs_option_at(size_t index)
{
    assert(index < QS_OPTION_COUNT);
    return &rows[index].option;
}

qs_status qs_option_read(size_t index, const char *text, qs_options *options, qs_error *error)
{
    assert(index < QS_OPTION_COUNT);
    return rows[index].read(&rows[index], text, (char *)options + rows[index].offset, error);
}

qs_status qs_options_set(qs_options *options, const char *job, const char *name, const char *value,
                         qs_error *error)
{
    static const char jobs_by_bit[] =
        "solve|count|encode|decode|models|validate|compare|merge|grade|explain";
    uint64_t bit = 0;
    if (job && qs_read_choice("the job", job, jobs_by_bit, &bit, error) != QS_OK)
        return QS_BAD_ARGUMENT;
    qs_suggestion nearest = {.typed = name};
    for (size_t i = 0; i < QS_OPTION_COUNT; i++) {
        if (job && (rows[i].option.jobs & 1 << bit) == 0)
            continue;
        if (strcmp(rows[i].option.name, name) == 0)
            return value ? qs_option_read(i, value, options, error) : QS_OK;
        qs_suggestion_offer(&nearest, rows[i].option.name);
    }
    return qs_fail(error, QS_BAD_ARGUMENT, "%s has no option \"%s\"%s%s%s", job ? job : "queensat",
                   name, nearest.best ? "; did you mean " : "", nearest.best ? nearest.best : "",
                   nearest.best ? "?" : "");
}
