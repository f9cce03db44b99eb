/* check_proof FORMULA PROOF: exits 0 if every lemma follows by unit propagation, and the last is
 * the empty clause. It shares no code with the library. Deletions are honoured. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_VARIABLES = 1 << 14,
    BUCKETS = 1 << 16
};

typedef struct clause {
    struct clause *next_alike;  /* in its hash bucket */
    struct clause *watching[2]; /* the next clause that watches the same literal */
    bool deleted;
    int length;
    int literals[]; /* the first two are watched */
} clause;

static clause *buckets[BUCKETS];
static clause *watch_table[2 * MOST_VARIABLES + 1];
static clause **const watchers = watch_table + MOST_VARIABLES;
static bool truth_table[2 * MOST_VARIABLES + 1];
static bool *const is_true = truth_table + MOST_VARIABLES;
static int trail[2 * MOST_VARIABLES];
static int assigned;
static int units[1 << 20];
static int unit_count;
static bool has_empty_clause;

static int line[2 * MOST_VARIABLES];
static int length;

static _Noreturn void reject(const char *why, long number)
{
    printf("rejected at line %ld: %s\n", number, why);
    exit(1);
}

/* False on a conflict. */
static bool assign(int literal)
{
    if (!is_true[literal]) {
        is_true[literal] = true;
        trail[assigned++] = literal;
    }
    return !is_true[-literal];
}

static bool visit_watchers(int falsified)
{
    for (clause **link = &watchers[falsified]; *link;) {
        clause *each = *link;
        const int side = each->literals[1] == falsified;
        int other = 2;
        while (other < each->length && is_true[-each->literals[other]])
            other++;
        if (each->deleted) {
            *link = each->watching[side];
        } else if (other < each->length) {
            *link = each->watching[side];
            each->literals[side] = each->literals[other];
            each->literals[other] = falsified;
            each->watching[side] = watchers[each->literals[side]];
            watchers[each->literals[side]] = each;
        } else if (assign(each->literals[!side])) {
            link = &each->watching[side];
        } else {
            return false;
        }
    }
    return true;
}

static bool line_follows(void)
{
    bool consistent = !has_empty_clause;
    for (int i = 0; consistent && i < length; i++)
        consistent = assign(-line[i]);
    for (int i = 0; consistent && i < unit_count; i++)
        consistent = assign(units[i]);
    for (int i = 0; consistent && i < assigned; i++)
        consistent = visit_watchers(-trail[i]);
    while (assigned > 0)
        is_true[trail[--assigned]] = false;
    return !consistent;
}

static bool line_has(int literal)
{
    for (int i = 0; i < length; i++)
        if (line[i] == literal)
            return true;
    return false;
}

static clause **bucket_of_line(void)
{
    unsigned hash = 0;
    for (int i = 0; i < length; i++)
        hash += (unsigned)line[i] * 2654435761U >> 7;
    return &buckets[hash % BUCKETS];
}

static void add_line(void)
{
    has_empty_clause |= length == 0;
    if (length == 1)
        units[unit_count++] = line[0];
    if (length < 2)
        return;
    clause *added = calloc(1, sizeof *added + (size_t)length * sizeof *line);
    memcpy(added->literals, line, (size_t)length * sizeof *line);
    added->length = length;
    added->next_alike = *bucket_of_line();
    *bucket_of_line() = added;
    for (int side = 0; side < 2; side++) {
        added->watching[side] = watchers[line[side]];
        watchers[line[side]] = added;
    }
}

static bool delete_line(void)
{
    for (clause *each = *bucket_of_line(); each; each = each->next_alike) {
        bool same = !each->deleted && each->length == length;
        for (int i = 0; same && i < length; i++)
            same = line_has(each->literals[i]);
        if (same)
            return each->deleted = true;
    }
    return length == 1; /* checkers keep units */
}

static void read_line(char *text, long number)
{
    length = 0;
    for (char *end = NULL;; text = end) {
        const long literal = strtol(text, &end, 10);
        if (end == text || labs(literal) > MOST_VARIABLES)
            reject("not a clause", number);
        if (literal == 0)
            return;
        if (!line_has((int)literal))
            line[length++] = (int)literal;
    }
}

static void read_file(const char *path, bool is_proof)
{
    FILE *file = fopen(path, "r");
    if (!file)
        reject("no such file", 0);
    static char text[1 << 18];
    long number = 0;
    while (number++, fgets(text, sizeof text, file)) {
        if (!is_proof && strchr("cp", text[0]))
            continue;
        const bool deletes = is_proof && text[0] == 'd';
        read_line(text + deletes, number);
        if (deletes && !delete_line())
            reject("no such clause to delete", number);
        if (is_proof && !deletes && !line_follows())
            reject("does not follow by unit propagation", number);
        if (!deletes)
            add_line();
    }
    if (is_proof && (number == 1 || length != 0))
        reject("the proof does not end in the empty clause", number);
    fclose(file);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        reject("give a formula and a proof", 0);
    read_file(argv[1], false);
    read_file(argv[2], true);
    puts("verified");
    return 0;
}
