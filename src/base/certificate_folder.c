#include "base/certificate_folder.h"

#include "base/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define SIZE_COMMENT "c The bytes of %s number "

enum {
    LONGEST_COMMENT = 1 << 10,
    LONGEST_NAME = 32
};

typedef struct file_path {
    char text[PATH_MAX + LONGEST_NAME];
} file_path;

static file_path path_of(const qs_certificate_folder *self, size_t index)
{
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", self->created.path.text,
             self->files[index].name);
    return path;
}

qs_status qs_certificate_folder_fail(const qs_certificate_folder *self)
{
    return qs_fail_io(self->error, "write the certificate in", self->path);
}

/* Whether the first file has the mark, and gives no other size than this for the file at `index`.
 */
static bool is_vouched_for(const qs_certificate_folder *self, size_t index, off_t bytes)
{
    char start[sizeof SIZE_COMMENT + LONGEST_NAME];
    const size_t length =
        (size_t)snprintf(start, sizeof start, SIZE_COMMENT, self->files[index].name);
    const file_path first = path_of(self, 0);
    bool marked = false;
    bool agrees = true;
    qs_reader reader;
    qs_reader_open(&reader, first.text, NULL, NULL);
    reader.longest_line = LONGEST_COMMENT;
    for (const char *line;
         (line = qs_reader_next(&reader)) && (line[0] == 'c' || reader.line == 1);) {
        marked |= strstr(line, self->mark) != NULL;
        agrees &= strncmp(line, start, length) != 0 || strtoll(line + length, NULL, 10) == bytes;
    }
    qs_reader_close(&reader);
    return marked && agrees;
}

/* A pipe or a device is no certificate, and cannot even be rewound. */
static qs_status spare_other_files(const qs_certificate_folder *self)
{
    for (size_t i = 0; self->files[i].name; i++) {
        const file_path path = path_of(self, i);
        struct stat facts;
        if (stat(path.text, &facts) == 0 &&
            !(S_ISREG(facts.st_mode) && is_vouched_for(self, i, facts.st_size)))
            return qs_fail(self->error, QS_BAD_ARGUMENT,
                           "%s is not of an earlier certificate, so it is not replaced; move it "
                           "away, or name another folder",
                           path.text);
    }
    return QS_OK;
}

/* Two runs that published at once could leave the formula of one with the proof of the other. */
static qs_status lock_folder(qs_certificate_folder *self)
{
    self->lock = open(self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (self->lock >= 0 && flock(self->lock, LOCK_EX | LOCK_NB) == 0)
        return QS_OK;
    if (errno != EWOULDBLOCK)
        return qs_certificate_folder_fail(self);
    qs_leftover_forget(&self->created); /* it is the other run's now */
    return qs_fail(
        self->error, QS_BAD_ARGUMENT,
        "another run is writing a certificate in %s; wait for it, or name another folder",
        self->path);
}

static int create_folder(const char *path)
{
    return mkdir(path, 0777);
}

qs_status qs_certificate_folder_open(qs_certificate_folder *self, const qs_options *options,
                                     qs_error *error)
{
    self->path = options->certificate;
    self->lock = -1;
    self->error = error;
    if (!qs_path_beside("", self->path, &self->created.path) ||
        (qs_leftover_create(&self->created, create_folder, options->monitor) != 0 &&
         errno != EEXIST))
        return qs_certificate_folder_fail(self);
    qs_status status = lock_folder(self);
    if (status == QS_OK)
        status = spare_other_files(self);
    for (size_t i = 0; status == QS_OK && self->files[i].name; i++) {
        const file_path path = path_of(self, i);
        if (!qs_draft_open(self->files[i].draft, path.text, options->monitor))
            status = qs_certificate_folder_fail(self);
    }
    return status;
}

void qs_certificate_folder_vouch(const qs_certificate_folder *self)
{
    for (const qs_certificate_file *each = self->files + 1; each->name; each++)
        fprintf(self->files[0].draft->file, SIZE_COMMENT "%-20jd\n", each->name,
                (intmax_t)ftello(each->draft->file));
}

/* The older files go first, so that no moment pairs one of them with the new first file. */
static bool publish(const qs_certificate_folder *self)
{
    bool is_done = true;
    for (const qs_certificate_file *each = self->files; is_done && each->name; each++)
        is_done = qs_draft_store(each->draft);
    for (const qs_certificate_file *each = self->files + 1; is_done && each->name; each++)
        is_done = qs_draft_clear_target(each->draft);
    for (const qs_certificate_file *each = self->files; is_done && each->name; each++)
        is_done = qs_draft_publish(each->draft);
    return is_done;
}

qs_status qs_certificate_folder_close(qs_certificate_folder *self, qs_status status)
{
    if (status == QS_OK && !publish(self))
        status = qs_certificate_folder_fail(self);
    for (const qs_certificate_file *each = self->files; each->name; each++)
        qs_draft_close(each->draft);
    if (status == QS_OK) {
        qs_leftover_forget(&self->created);
        qs_sync_name(self->path);
    }
    qs_leftover_remove(&self->created);
    if (self->lock >= 0)
        close(self->lock);
    return status;
}
