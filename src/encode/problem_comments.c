#include "encode/problem_comments.h"

#include "base/words.h"
#include "board/names.h"

#include <stdarg.h>

#define SYMMETRY_BROKEN "symmetry broken"

enum {
    FORMAT = 1,
    SQUARES_PER_LINE = 10
};

static size_t write_squares(const qs_encoding *encoding, qs_mark mark, const char *key, FILE *out)
{
    const qs_board *problem = encoding->problem;
    size_t written = 0;
    for (size_t i = 0; i < qs_board_area(problem); i++) {
        if (problem->marks[i] != mark)
            continue;
        if (written % SQUARES_PER_LINE == 0)
            fprintf(out, "%s%c queensat %s ", written > 0 ? "\n" : "", qs_comment_mark(encoding),
                    key);
        else
            fputc(',', out);
        fputs(qs_plain_name_of(qs_square_at(problem->size, i)).text, out);
        written++;
    }
    if (written > 0)
        fputc('\n', out);
    return (written + SQUARES_PER_LINE - 1) / SQUARES_PER_LINE;
}

QS_PRINTF(3)
static size_t write_key(const qs_encoding *encoding, FILE *out, const char *format, ...)
{
    fprintf(out, "%c queensat ", qs_comment_mark(encoding));
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    fputc('\n', out);
    return 1;
}

size_t qs_write_problem_comments(const qs_encoding *encoding, FILE *out)
{
    const uint32_t size = encoding->problem->size;
    size_t lines = write_key(encoding, out, "format %d", FORMAT);
    lines += write_key(encoding, out, "size %u", size);
    lines += write_squares(encoding, QS_QUEEN, "queens", out);
    lines += write_squares(encoding, QS_BLOCKED, "blocked", out);
    if (encoding->amo)
        lines += write_key(encoding, out, "amo %s", encoding->amo->name);
    if (encoding->rows_only)
        lines += write_key(encoding, out, "demand rows");
    if (encoding->broken)
        lines += write_key(encoding, out, SYMMETRY_BROKEN);
    return lines + write_key(encoding, out,
                             "numbering row r, column c (both from 0) is variable r*%u + c + 1",
                             size);
}

void qs_add_problem_comments(const qs_encoding *encoding, qs_cnf *cnf)
{
    const qs_board *problem = encoding->problem;
    qs_pool *pool = &cnf->pool;
    QS_PUSH(pool, &cnf->comments, (qs_comment){qs_pool_printf(pool, "format %d", FORMAT), 0});
    QS_PUSH(pool, &cnf->comments, (qs_comment){qs_pool_printf(pool, "size %u", problem->size), 0});
    for (size_t i = 0; i < qs_board_area(problem); i++) {
        if (problem->marks[i] == QS_FREE)
            continue;
        const char *text =
            qs_pool_printf(pool, "%s %s", problem->marks[i] == QS_QUEEN ? "queens" : "blocked",
                           qs_plain_name_of(qs_square_at(problem->size, i)).text);
        QS_PUSH(pool, &cnf->comments, (qs_comment){text, 0});
    }
    if (encoding->broken)
        QS_PUSH(pool, &cnf->comments, (qs_comment){SYMMETRY_BROKEN, 0});
}

static bool read_number(const char *text, const char *key, uint64_t *number)
{
    return qs_skip_keywords(&text, key) && qs_next_number(&text, "", number);
}

static qs_status read_comment(const char *text, qs_board **problem, qs_error *error)
{
    uint64_t size = 0;
    if (!*problem && read_number(text, "size", &size)) {
        const qs_status status = qs_check_size(size, error);
        return status == QS_OK ? qs_board_new((uint32_t)size, problem, error) : status;
    }
    if (*problem && qs_skip_keywords(&text, "queens"))
        return qs_board_mark_named(*problem, text, QS_QUEEN, error);
    if (*problem && qs_skip_keywords(&text, "blocked"))
        return qs_board_mark_named(*problem, text, QS_BLOCKED, error);
    return QS_OK;
}

qs_status qs_cnf_problem(const qs_cnf *cnf, qs_board **problem, qs_error *error)
{
    *problem = NULL;
    uint64_t format = 0;
    for (size_t i = 0; i < cnf->comments.count; i++) {
        const qs_comment comment = cnf->comments.items[i];
        if (read_number(comment.text, "format", &format) || format != FORMAT)
            continue;
        qs_error cause;
        const qs_status status = read_comment(comment.text, problem, &cause);
        if (status == QS_OK)
            continue;
        qs_board_free(*problem);
        *problem = NULL;
        return status == QS_OUT_OF_MEMORY
                   ? qs_with_message(error, status)
                   : qs_fail_at(error, cnf->name, comment.line, "%s; mend or delete this comment",
                                cause.message);
    }
    return QS_OK;
}

bool qs_comments_break_symmetry(const qs_cnf *cnf)
{
    uint64_t format = 0;
    for (size_t i = 0; i < cnf->comments.count; i++) {
        const char *text = cnf->comments.items[i].text;
        if (!read_number(text, "format", &format) && format == FORMAT &&
            qs_skip_keywords(&text, SYMMETRY_BROKEN))
            return true;
    }
    return false;
}
