#include "solve/certificate.h"

#include "cnf/literal_text.h"
#include "encode/problem_comments.h"

#include <queensat/limits.h>

#include <inttypes.h>

#define FORMULA_MARK "clauses are the encoding. Each later one blocks a solution."

enum {
    HEADER_WIDTH = 48
};

qs_status qs_certificate_fail(const qs_certificate *self)
{
    return qs_certificate_folder_fail(&self->folder);
}

qs_status qs_certificate_open(qs_certificate *self, const qs_options *options, qs_error *error)
{
    *self = (qs_certificate){
        .folder = {.mark = FORMULA_MARK,
                   .files = {{"blocked.cnf", &self->blocked}, {"proof.drat", &self->proof}}}};
    return qs_certificate_folder_open(&self->folder, options, error);
}

/* These numbers are known last, so their lines are padded to a fixed width. */
static void write_header(const qs_certificate *self)
{
    char header[HEADER_WIDTH];
    const int length = snprintf(header, sizeof header, "p cnf %" PRIu64 " %" PRIu64,
                                self->encoding.variables, self->encoding.clauses);
    qs_certificate_folder_vouch(&self->folder);
    fprintf(self->blocked.file, "%-*s\n%s\n", HEADER_WIDTH - length, "c", header);
}

qs_status qs_certificate_begin(qs_certificate *self, const qs_encoding *encoding,
                               const qs_budget *budget)
{
    FILE *file = self->blocked.file;
    self->encoding = *encoding;
    qs_write_problem_comments(encoding, file);
    fprintf(file, "c The first %" PRIu64 " " FORMULA_MARK "\n", encoding->clauses);
    self->header_offset = ftell(file);
    write_header(self);
    const qs_status status = qs_encoding_write(encoding, file, budget);
    return status == QS_IO_ERROR ? qs_certificate_fail(self) : status;
}

qs_status qs_certificate_block(qs_certificate *self, const uint32_t *columns)
{
    const uint32_t size = self->encoding.problem->size;
    qs_literal clause[QS_MAX_SIZE];
    for (uint32_t row = 0; row < size; row++)
        clause[row] = -qs_square_variable(size, (qs_square){row, columns[row]});
    qs_write_clause(self->blocked.file, (qs_clause){clause, size});
    self->encoding.clauses++;
    return ferror(self->blocked.file) ? QS_IO_ERROR : QS_OK;
}

qs_status qs_certificate_close(qs_certificate *self, qs_status status)
{
    if (status == QS_OK && fseek(self->blocked.file, self->header_offset, SEEK_SET) != 0)
        status = qs_certificate_fail(self);
    if (status == QS_OK)
        write_header(self);
    return qs_certificate_folder_close(&self->folder, status);
}
