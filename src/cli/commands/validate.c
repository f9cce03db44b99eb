#include "cli/run/expectation.h"

#include "base/workers.h"
#include "cli/io/json.h"
#include "render/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_SVG
};

/* The lock guards the members below it. */
typedef struct batch {
    invocation *call;
    expectation expected;
    size_t count;

    pthread_mutex_t lock;
    finding *findings; /* one whose `file` is set is ready */
    size_t taken;
    size_t printed;
    svg drawing;
    size_t unreadable;
    size_t by_verdict[QS_WRONG + 1];
    size_t distrusted; /* files whose witness failed its recheck */
    size_t unfinished; /* exact, with their strength left open or no certificate to be had */
    bool is_unwritten; /* the certificate, for a fault of its folder */
    size_t ill_formed; /* counted only if strict */
    bool out_of_memory;
} batch;

static bool write_in_format(batch *self, const finding *found)
{
    const screen where = screen_of(self->call->result.file);
    if (self->call->format == FORMAT_JSON)
        return write_value(finding_json(found), where.out);
    if (self->call->format == FORMAT_SVG)
        return qs_draw_finding(found, &self->drawing);
    if (self->count == 1)
        return qs_write_finding(found, where);
    qs_write_finding_line(found, where);
    return true;
}

static void print_finding(batch *self, const finding *found)
{
    if (!found->validation && !found->failure) {
        self->out_of_memory = true;
        return;
    }
    for (char **warning = found->warnings; self->call->format != FORMAT_JSON && warning && *warning;
         warning++)
        console_warning("%s: %s", found->file, *warning);
    if (found->validation && found->validation->problem)
        warn_of_clash(found->validation->problem);
    if (found->failure)
        console_error("%s", found->failure);
    self->out_of_memory |= !write_in_format(self, found);
    if (found->validation && found->validation->uncertified) {
        console_error("%s is exact, but has no certificate: %s", found->file,
                      found->validation->uncertified);
        self->is_unwritten = found->validation->certificate_status != QS_INCOMPLETE;
        self->unfinished += !self->is_unwritten;
    }
    if (self->call->options->certificate &&
        !(found->validation && found->validation->verdict == QS_EXACT))
        console_warning("only an exact file gets a certificate, so %s is left as it was",
                        self->call->options->certificate);
    self->ill_formed += found->strict && found->form_fault;
    self->unfinished += qs_finding_is_unfinished(found);
    self->distrusted += found->status == QS_CHECK_FAILED;
    if (qs_finding_is_unreadable(found))
        self->unreadable++;
    else
        self->by_verdict[qs_finding_verdict(found)]++;
}

static bool is_abandoned(const batch *self)
{
    return self->call->supervisor.caught != 0 || self->out_of_memory ||
           ferror(self->call->result.file);
}

/* Whoever finishes a file prints all that is ready, in the order of the arguments. */
static void *work(void *context)
{
    batch *self = context;
    pthread_mutex_lock(&self->lock);
    while (self->taken < self->count && !is_abandoned(self)) {
        const size_t index = self->taken++;
        pthread_mutex_unlock(&self->lock);
        const finding found =
            validate_file(self->call, &self->expected, self->call->args.operands[index]);
        pthread_mutex_lock(&self->lock);
        self->findings[index] = found;
        while (self->printed < self->count && self->findings[self->printed].file &&
               !is_abandoned(self)) {
            print_finding(self, &self->findings[self->printed]);
            finding_free(&self->findings[self->printed++]);
        }
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static void validate_all(batch *self)
{
    qs_run_workers(threads_for(self->call, self->count), work, self);
    for (size_t i = self->printed; i < self->count; i++)
        finding_free(&self->findings[i]);
}

static exit_status finish(batch *self)
{
    invocation *call = self->call;
    const bool whole = self->printed == self->count && !self->out_of_memory;
    if (call->format == FORMAT_SVG &&
        !qs_svg_close(&self->drawing, whole ? call->result.file : NULL))
        return console_error("cannot write the sheet's temporary file: %s", strerror(errno));
    if (!whole && !ferror(call->result.file)) {
        if (call->supervisor.caught != SIGPIPE)
            console_error("%s after %zu of %zu file%s; the result is incomplete",
                          self->out_of_memory ? "out of memory" : "interrupted", self->printed,
                          self->count, plural(self->count));
        return EXIT_UNFINISHED;
    }
    const size_t *verdicts = self->by_verdict;
    char total[160];
    snprintf(total, sizeof total,
             "%zu files: %zu exact, %zu wrong, %zu inconclusive, %zu unreadable", self->count,
             verdicts[QS_EXACT], verdicts[QS_WRONG], verdicts[QS_INCONCLUSIVE], self->unreadable);
    if (self->count > 1 && call->format == FORMAT_TEXT)
        fprintf(call->result.file, "%s\n", total);
    const exit_status written = output_commit(&call->result);
    if (written != EXIT_DONE)
        return written;
    if (self->count > 1 && call->format != FORMAT_TEXT)
        console_summary("%s", total);
    if (verdicts[QS_INCONCLUSIVE] > self->distrusted || self->unfinished > 0)
        return EXIT_UNFINISHED;
    return self->unreadable || self->is_unwritten                     ? EXIT_BAD_REQUEST
           : verdicts[QS_WRONG] + self->distrusted + self->ill_formed ? EXIT_CHECK_FAILED
                                                                      : EXIT_DONE;
}

static exit_status run(invocation *call)
{
    batch self = {
        .call = call, .count = call->args.operand_count, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (self.count == 0)
        return console_error("validate needs CNF files, or - for standard input, as in: %s",
                             call->args.grammar->example);
    if (self.count > 1 && call->options->certificate)
        return console_error(
            "a certificate is for one file, but %zu are named; give each its own run and folder",
            self.count);
    exit_status status = expectation_read(&self.expected, &call->args, call->options);
    self.findings = calloc(self.count, sizeof *self.findings);
    if (status == EXIT_DONE &&
        (!self.findings || (call->format == FORMAT_SVG && !qs_svg_open(&self.drawing)))) {
        status = console_error("cannot start: %s", strerror(errno));
    } else if (status == EXIT_DONE) {
        validate_all(&self);
        status = finish(&self);
    }
    free(self.findings);
    expectation_free(&self.expected);
    return status;
}

const command validate_command = {
    {
        .name = "validate",
        .job = QS_VALIDATE,
        .operands = "FILE...",
        .summary = "Decide whether a CNF encodes a board, a count or another CNF exactly",
        .details =
            "The size and the reading are inferred unless stated. One file gets a diagnosis,\nand "
            "several get a line each. The limits are for each file; time defaults to 60 s.\n"
            "Exit status: 0 exact, 1 wrong, 2 unreadable, 3 inconclusive or not certifiable.",
        .example = "queensat validate homework/*.cnf",
        .formats = "text|json|svg",
    },
    run,
};
