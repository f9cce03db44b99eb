#include "solve/certificate.h"

#include "cnf/literal_text.h"
#include "encode/problem_comments.h"

#include <queensat/limits.h>

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

enum {
    HEADER_WIDTH = 48
};

qs_status qs_certificate_fail(const qs_certificate *self)
{
    return qs_fail_io(self->error, "write the certificate in", self->directory);
}

/* A pipe or a device cannot be rewound or replaced, and a pipe could hold the run up for ever. */
static qs_status open_draft(const qs_certificate *self, qs_draft *draft, const char *name,
                            qs_monitor *monitor)
{
    char path[PATH_MAX + 16];
    snprintf(path, sizeof path, "%s/%s", self->new_directory.path.text, name);
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))
        return qs_fail(self->error, QS_IO_ERROR,
                       "%s: a certificate's file must be an ordinary file", path);
    return qs_draft_open(draft, path, monitor) ? QS_OK : qs_certificate_fail(self);
}

static int create_directory(const char *path)
{
    return mkdir(path, 0777);
}

qs_status qs_certificate_open(qs_certificate *self, const qs_options *options, qs_error *error)
{
    *self = (qs_certificate){.directory = options->certificate, .error = error};
    qs_monitor *monitor = options->monitor;
    const bool has_directory =
        qs_path_beside("", self->directory, &self->new_directory.path) &&
        (qs_leftover_create(&self->new_directory, create_directory, monitor) == 0 ||
         errno == EEXIST);
    if (!has_directory)
        return qs_certificate_fail(self);
    const qs_status status = open_draft(self, &self->blocked, "blocked.cnf", monitor);
    return status == QS_OK ? open_draft(self, &self->proof, "proof.drat", monitor) : status;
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

/* An older proof goes first, so that no moment pairs it with the new formula. */
static bool publish(qs_certificate *self)
{
    if (fseek(self->blocked.file, self->header_offset, SEEK_SET) != 0)
        return false;
    write_header(self);
    return qs_draft_store(&self->blocked) && qs_draft_store(&self->proof) &&
           qs_draft_clear_target(&self->proof) && qs_draft_publish(&self->blocked) &&
           qs_draft_publish(&self->proof);
}

qs_status qs_certificate_close(qs_certificate *self, qs_status status)
{
    if (status == QS_OK && !publish(self))
        status = qs_certificate_fail(self);
    qs_draft_close(&self->blocked);
    qs_draft_close(&self->proof);
    if (status == QS_OK) {
        qs_leftover_forget(&self->new_directory);
        qs_sync_name(self->directory);
    }
    qs_leftover_remove(&self->new_directory);
    return status;
}
