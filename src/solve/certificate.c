#include "solve/certificate.h"

#include "cnf/literal_text.h"
#include "encode/problem_comments.h"

#include <queensat/limits.h>

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HEADER_WIDTH = 48
};

qs_status qs_certificate_fail(const qs_certificate *self)
{
    return qs_fail_io(self->error, "write the certificate in", self->directory);
}

static qs_status open_draft(qs_certificate *self, qs_draft *draft, const char *name)
{
    draft->final_path = qs_pool_printf(&self->pool, "%s/%s", self->directory, name);
    for (unsigned attempt = 0;; attempt++) {
        const char *path =
            qs_pool_printf(&self->pool, "%s/.unfinished-%u", self->directory, attempt);
        if (self->pool.failed)
            return QS_OUT_OF_MEMORY;
        draft->file = fopen(path, "wxe");
        if (draft->file) {
            draft->path = path;
            return QS_OK;
        }
        if (errno != EEXIST)
            return qs_certificate_fail(self);
    }
}

qs_status qs_certificate_open(qs_certificate *self, const char *directory, qs_error *error)
{
    *self = (qs_certificate){.directory = directory, .error = error};
    self->made_directory = mkdir(directory, 0777) == 0;
    if (!self->made_directory && errno != EEXIST)
        return qs_certificate_fail(self);
    const qs_status status = open_draft(self, &self->blocked, "blocked.cnf");
    return status == QS_OK ? open_draft(self, &self->proof, "proof.drat") : status;
}

/* The number of clauses is known last, so a blank comment pads the header to a fixed width. */
static void write_header(const qs_certificate *self)
{
    char header[HEADER_WIDTH];
    const int length = snprintf(header, sizeof header, "p cnf %" PRIu64 " %" PRIu64,
                                self->encoding.variables, self->encoding.clauses);
    fprintf(self->blocked.file, "%-*s\n%s\n", HEADER_WIDTH - length, "c", header);
}

qs_status qs_certificate_begin(qs_certificate *self, const qs_encoding *encoding,
                               const qs_budget *budget)
{
    FILE *file = self->blocked.file;
    self->encoding = *encoding;
    qs_write_problem_comments(encoding, file);
    fprintf(file,
            "c The first %" PRIu64 " clauses are the encoding. Each later one blocks a solution.\n",
            encoding->clauses);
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

static bool is_stored(FILE *file)
{
    return fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
}

/* An older proof goes first, so that no moment pairs it with the new formula. */
static bool publish(const qs_certificate *self)
{
    if (fseek(self->blocked.file, self->header_offset, SEEK_SET) != 0)
        return false;
    write_header(self);
    return is_stored(self->blocked.file) && is_stored(self->proof.file) &&
           (unlink(self->proof.final_path) == 0 || errno == ENOENT) &&
           rename(self->blocked.path, self->blocked.final_path) == 0 &&
           rename(self->proof.path, self->proof.final_path) == 0;
}

static void close_draft(const qs_draft *draft, bool published)
{
    if (!draft->file)
        return;
    fclose(draft->file);
    if (!published)
        unlink(draft->path);
}

qs_status qs_certificate_close(qs_certificate *self, qs_status status)
{
    if (status == QS_OK && !publish(self))
        status = qs_certificate_fail(self);
    close_draft(&self->blocked, status == QS_OK);
    close_draft(&self->proof, status == QS_OK);
    if (status != QS_OK && self->made_directory)
        rmdir(self->directory);
    qs_pool_release(&self->pool);
    return status;
}
