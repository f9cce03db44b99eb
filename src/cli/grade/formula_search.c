#include "cli/grade/formula_search.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* How surely something is the formula. */
typedef enum evidence {
    NO_EVIDENCE,
    FILE_OF_CLAUSES,
    PRINTED_CLAUSES,
    NAMED_AS_CNF,
    PRINTED_IN_FULL, /* a header, and as many clauses as it says */
    FILE_WITH_HEADER,
    NAMED_WITH_HEADER
} evidence;

typedef struct search {
    qs_budget *budget;
    uint64_t most_bytes;
    evidence best;
    qs_path path;
    char tied[NAME_MAX + 1]; /* another file that is as likely, or "" */
} search;

static bool is_named_as_cnf(const char *path)
{
    static const char *const endings[] = {".cnf", ".dimacs", ".cnf.gz", ".dimacs.gz"};
    const size_t length = strlen(path);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (length >= strlen(endings[i]) &&
            strcasecmp(path + length - strlen(endings[i]), endings[i]) == 0)
            return true;
    return false;
}

static bool have_same_bytes(const char *path, const char *other_path)
{
    FILE *one = fopen(path, "rb");
    FILE *other = fopen(other_path, "rb");
    bool same = one && other;
    for (int byte = 0; same && byte != EOF;) {
        byte = getc(one);
        same = byte == getc(other);
    }
    if (one)
        fclose(one);
    if (other)
        fclose(other);
    return same;
}

static void consider_file(void *context, const char *path, const struct stat *facts)
{
    search *self = context;
    if (!S_ISREG(facts->st_mode) || facts->st_size == 0 ||
        (uint64_t)facts->st_size > self->most_bytes)
        return;
    outline shape;
    const bool is_text = sieve_outline(path, self->budget, &shape, NULL) == QS_OK;
    const bool named = is_named_as_cnf(path);
    /* A log may quote the header, but has no clauses under it. */
    const bool headed =
        is_text && shape.header != 0 && (named || shape.has_clauses || shape.adds_up);
    const evidence own = headed  ? (named ? NAMED_WITH_HEADER : FILE_WITH_HEADER)
                         : named ? NAMED_AS_CNF
                         : is_text && shape.has_clauses ? FILE_OF_CLAUSES
                                                        : NO_EVIDENCE;
    if (own > self->best) {
        *self = (search){.budget = self->budget, .most_bytes = self->most_bytes, .best = own};
        snprintf(self->path.text, sizeof self->path.text, "%s", path);
    } else if (own == self->best && own != NO_EVIDENCE && !have_same_bytes(path, self->path.text)) {
        snprintf(self->tied, sizeof self->tied, "%s", qs_base_name(path));
    }
}

/* Returns the path of the formula, or NULL with the error of `self` set. */
static const char *locate(found_formula *self, const scratch *place, const char *told,
                          search *found)
{
    struct stat facts;
    if (told && lstat(told, &facts) == 0 && S_ISREG(facts.st_mode) && !scratch_is_lent(&facts))
        return told;
    if (told) {
        self->status = qs_fail(&self->error, QS_BAD_INPUT,
                               "it wrote no file at {out}; if it prints its formula or names the "
                               "file itself, drop {out} from its command");
        return NULL;
    }
    scratch_visit(place, consider_file, found);
    if (found->best == NO_EVIDENCE)
        return place->output.text;
    outline shape;
    if (found->best < PRINTED_IN_FULL &&
        sieve_outline(place->output.text, found->budget, &shape, NULL) == QS_OK &&
        shape.has_clauses) {
        if (found->best < (shape.adds_up ? PRINTED_IN_FULL : PRINTED_CLAUSES))
            return place->output.text;
        /* The output has a header that its clauses do not add up to. It may be the formula,
         * miscounted, or a preview of the file, so neither is chosen. */
        if (shape.header != 0)
            snprintf(found->tied, sizeof found->tied, PRINTED_SOURCE);
    }
    if (found->tied[0] == '\0')
        return found->path.text;
    self->status = qs_fail(&self->error, QS_BAD_INPUT,
                           "it left several formulas, such as %s and %s; have it write one, or "
                           "pass it {out} in its command",
                           qs_base_name(found->path.text), found->tied);
    return NULL;
}

const char *describe_dispute(const found_formula *self, qs_pool *pool)
{
    return qs_pool_printf(
        pool,
        "%s:%" PRIu64 ": \"%s\" may be a clause or chatter; if it is a clause, end "
        "it with 0 and count it in a \"p cnf\" header, and if not, start it with \"c \"",
        self->source, self->skipped.disputed_line, self->skipped.disputed_text);
}

char *name_source(const found_formula *self, const char *path, char *message)
{
    const char *at = message ? strstr(message, path) : NULL;
    if (!at)
        return message;
    char *renamed = NULL;
    if (asprintf(&renamed, "%.*s%s%s", (int)(at - message), message, self->source,
                 at + strlen(path)) < 0)
        renamed = NULL;
    free(message);
    return renamed;
}

static qs_status sieve(found_formula *self, const char *path, bool printed, bool is_verbatim,
                       const search *limits)
{
    qs_budget *budget = limits->budget;
    outline shape;
    qs_status status = sieve_outline(path, budget, &shape, &self->error);
    self->is_silent = status == QS_OK && printed && shape.is_empty;
    if (self->is_silent)
        return qs_fail(&self->error, QS_BAD_INPUT,
                       "it printed nothing and left no DIMACS file; have it print the formula");
    if (status == QS_OK)
        status = sieve_copy(path, is_verbatim ? NULL : &shape, budget, self->formula,
                            limits->most_bytes, &self->skipped, &self->error);
    if (qs_with_message(&self->error, status) == QS_OK)
        return QS_OK;
    char *message = name_source(self, path, strdup(self->error.message));
    status = message ? qs_fail(&self->error, status, "%s", message)
                     : qs_with_message(&self->error, QS_OUT_OF_MEMORY);
    free(message);
    return status;
}

qs_status find_formula(found_formula *self, const scratch *place, const char *told,
                       const char *name, uint64_t most_bytes, const qs_options *options,
                       qs_error *error)
{
    *self = (found_formula){.status = QS_OK};
    qs_budget budget;
    qs_budget_init(&budget, options);
    search found = {.budget = &budget, .most_bytes = most_bytes};
    const char *path = locate(self, place, told, &found);
    if (!path)
        return QS_OK;
    const bool printed = path == place->output.text;
    snprintf(self->source, sizeof self->source, "%.*s", NAME_MAX,
             name      ? name
             : printed ? PRINTED_SOURCE
                       : qs_base_name(path));

    qs_path copy;
    if (qs_path_beside(place->output.text, "formula", &copy))
        self->formula = fopen(copy.text, "w+");
    if (self->formula) /* a solver is given a file just as it is, chatter and all */
        self->status = sieve(self, path, printed, name || (options->strict && !printed), &found);
    /* The files are there and ours, so one that cannot be read is a fault of the machine. */
    if (self->status == QS_IO_ERROR && access(path, R_OK) == 0)
        return qs_fail(error, QS_IO_ERROR, "%s", self->error.message);
    return self->formula && !ferror(self->formula) && fseek(self->formula, 0, SEEK_SET) == 0
               ? QS_OK
               : scratch_fail(error);
}
