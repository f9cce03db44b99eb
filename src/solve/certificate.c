#include "solve/certificate.h"

#include "base/reader.h"
#include "cnf/literal_text.h"
#include "encode/problem_comments.h"

#include <queensat/limits.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FORMULA_NAME "blocked.cnf"
#define PROOF_NAME "proof.drat"
#define FORMULA_MARK "clauses are the encoding. Each later one blocks a solution."
#define PROOF_MARK "c The bytes of " PROOF_NAME " number "

enum {
    HEADER_WIDTH = 48,
    LONGEST_COMMENT = 1 << 10
};

qs_status qs_certificate_fail(const qs_certificate *self)
{
    return qs_fail_io(self->error, "write the certificate in", self->directory);
}

/* Whether the formula's comments are a certificate's. `proof_bytes` gets the size that they give
 * for its proof, if any. */
static bool is_own_formula(const char *path, uint64_t *proof_bytes)
{
    bool marked = false;
    qs_reader reader;
    qs_reader_open(&reader, path, NULL, NULL);
    reader.longest_line = LONGEST_COMMENT;
    for (const char *line; (line = qs_reader_next(&reader)) && line[0] == 'c';) {
        marked |= strstr(line, FORMULA_MARK) != NULL;
        if (strncmp(line, PROOF_MARK, strlen(PROOF_MARK)) == 0)
            *proof_bytes = strtoull(line + strlen(PROOF_MARK), NULL, 10);
    }
    qs_reader_close(&reader);
    return marked;
}

/* Only an earlier certificate is replaced. A pipe or a device cannot even be rewound. */
static qs_status spare_other_files(const qs_certificate *self, const char *formula,
                                   const char *proof)
{
    struct stat formula_facts;
    struct stat proof_facts;
    const bool has_formula = stat(formula, &formula_facts) == 0;
    const bool has_proof = stat(proof, &proof_facts) == 0;
    uint64_t proof_bytes = has_proof ? (uint64_t)proof_facts.st_size : 0;
    const char *foreign = NULL;
    if (has_formula && !(S_ISREG(formula_facts.st_mode) && is_own_formula(formula, &proof_bytes)))
        foreign = formula;
    else if (has_proof && !(has_formula && S_ISREG(proof_facts.st_mode) &&
                            proof_bytes == (uint64_t)proof_facts.st_size))
        foreign = proof;
    return foreign ? qs_fail(self->error, QS_BAD_ARGUMENT,
                             "%s is not of an earlier certificate, so it is not replaced; move it "
                             "away, or name another folder",
                             foreign)
                   : QS_OK;
}

/* Two runs that published at once could leave the formula of one with the proof of the other. */
static qs_status lock_directory(qs_certificate *self)
{
    self->lock = open(self->directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (self->lock >= 0 && flock(self->lock, LOCK_EX | LOCK_NB) == 0)
        return QS_OK;
    if (errno != EWOULDBLOCK)
        return qs_certificate_fail(self);
    qs_leftover_forget(&self->new_directory); /* it is the other run's now */
    return qs_fail(
        self->error, QS_BAD_ARGUMENT,
        "another run is writing a certificate in %s; wait for it, or name another folder",
        self->directory);
}

static qs_status open_drafts(qs_certificate *self, qs_monitor *monitor)
{
    char formula[PATH_MAX + sizeof FORMULA_NAME];
    char proof[sizeof formula];
    snprintf(formula, sizeof formula, "%s/" FORMULA_NAME, self->new_directory.path.text);
    snprintf(proof, sizeof proof, "%s/" PROOF_NAME, self->new_directory.path.text);
    const qs_status status = spare_other_files(self, formula, proof);
    return status != QS_OK || (qs_draft_open(&self->blocked, formula, monitor) &&
                               qs_draft_open(&self->proof, proof, monitor))
               ? status
               : qs_certificate_fail(self);
}

static int create_directory(const char *path)
{
    return mkdir(path, 0777);
}

qs_status qs_certificate_open(qs_certificate *self, const qs_options *options, qs_error *error)
{
    *self = (qs_certificate){.directory = options->certificate, .lock = -1, .error = error};
    qs_monitor *monitor = options->monitor;
    const bool has_directory =
        qs_path_beside("", self->directory, &self->new_directory.path) &&
        (qs_leftover_create(&self->new_directory, create_directory, monitor) == 0 ||
         errno == EEXIST);
    if (!has_directory)
        return qs_certificate_fail(self);
    const qs_status status = lock_directory(self);
    return status == QS_OK ? open_drafts(self, monitor) : status;
}

/* These numbers are known last, so their lines are padded to a fixed width. */
static void write_header(const qs_certificate *self)
{
    char header[HEADER_WIDTH];
    const int length = snprintf(header, sizeof header, "p cnf %" PRIu64 " %" PRIu64,
                                self->encoding.variables, self->encoding.clauses);
    fprintf(self->blocked.file, PROOF_MARK "%-20jd\n", (intmax_t)ftello(self->proof.file));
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
    if (self->lock >= 0)
        close(self->lock);
    return status;
}
