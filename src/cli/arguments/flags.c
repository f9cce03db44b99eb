#include "cli/arguments/flags.h"

#include <queensat/limits.h>

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPERAND = 1,       /* what getopt_long returns for one */
    FIRST_CODE = 0x100 /* and for flag 0, by its long name */
};

#define FLAG_ROW(constant, name, letter, value, commands, help)                                    \
    {name, letter, commands, help, value},
static const qs_option own_flags[FIRST_OPTION] = {OWN_FLAGS(FLAG_ROW)};

const qs_option *flag_at(flag which)
{
    return which < FIRST_OPTION ? &own_flags[which] : qs_option_at(which - FIRST_OPTION);
}

const char *flag_name(flag which)
{
    return flag_at(which)->name;
}

bool takes_flag(const grammar *rules, flag which)
{
    return (flag_at(which)->jobs & rules->job) != 0;
}

static void describe_for_getopt(const grammar *rules, struct option *names, char *letters)
{
    /* Operands come in their place, whatever POSIXLY_CORRECT says, and errors are left to us. */
    letters = stpcpy(letters, "-:");
    for (flag which = 0; which < FLAGS; which++) {
        const qs_option *row = flag_at(which);
        if (!takes_flag(rules, which))
            continue;
        *names++ = (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                                   FIRST_CODE + (int)which};
        if (row->letter)
            letters += sprintf(letters, "%c%s", row->letter, row->value ? ":" : "");
    }
}

flag flag_named(const grammar *rules, qs_word name)
{
    flag which = 0;
    while (which < FLAGS &&
           !(takes_flag(rules, which) && strlen(flag_at(which)->name) == name.length &&
             strncmp(flag_at(which)->name, name.text, name.length) == 0))
        which++;
    return which;
}

/* An abbreviation is no flag, since a later one could take it. */
static flag flag_typed(const grammar *rules, const char *typed)
{
    return flag_named(rules, (qs_word){typed, strcspn(typed, "=")});
}

static flag flag_lettered(int letter)
{
    flag which = 0;
    while (which < FLAGS && flag_at(which)->letter != letter)
        which++;
    return which;
}

static exit_status refuse_flag(const grammar *rules, const char *typed, bool lacks_value)
{
    const char *command = rules->name;
    const char *name = typed + strspn(typed, "-");
    if (lacks_value || (name == typed + 2 && flag_typed(rules, name) < FLAGS))
        return console_error("%s: this flag %s value; see queensat %s --help", typed,
                             lacks_value ? "needs a" : "takes no", command);
    if (qs_is_digit(typed[1]))
        return console_error("the size must be a whole number from 1 to %d, not \"%s\"",
                             QS_MAX_SIZE, typed);
    if (strcmp(typed, "--size") == 0 && rules->operands[0] == 'N' && !takes_flag(rules, FLAG_SIZES))
        return console_error("%s takes its size with no flag, as in: %s", command, rules->example);
    qs_suggestion nearest = {.typed = name};
    for (flag which = 0; which < FLAGS; which++)
        if (takes_flag(rules, which))
            qs_suggestion_offer(&nearest, flag_at(which)->name);
    if (nearest.best)
        return console_error("%s has no flag %s; did you mean --%s?", command, typed, nearest.best);
    return console_error("%s has no flag %s; see queensat %s --help", command, typed, command);
}

/* Where the other commands take one encoding, compare takes a list. */
const char *kind_of_value(const grammar *rules, flag which)
{
    return which == FIRST_OPTION + QS_OPTION_amo && rules->job == QS_COMPARE
               ? "LIST"
               : flag_at(which)->value;
}

static bool is_repeatable(const grammar *rules, flag which)
{
    return which == FLAG_SOLVER || which == FLAG_ALLOW || which == FLAG_ENV ||
           which == FLAG_ENCODER ||
           (rules->job == QS_COMPARE && (which == FLAG_BOARD || which == FLAG_FORMULA));
}

/* No value is ever dropped: lists are joined, and any other flag has one value unless it may
 * repeat. */
static exit_status store(arguments *self, flag which, const char *value)
{
    const char *kind = kind_of_value(self->grammar, which);
    char *earlier = self->values[which];
    if (is_repeatable(self->grammar, which))
        self->repeats[self->repeat_count++] = (repeated_flag){which, value};
    if (earlier && !(kind && strcmp(kind, "LIST") == 0))
        return is_repeatable(self->grammar, which) || strcmp(earlier, value) == 0
                   ? EXIT_DONE
                   : console_error("--%s is given as both %s and %s; drop one",
                                   flag_at(which)->name, earlier, value);
    if (asprintf(&self->values[which], "%s%s%s", earlier ? earlier : "", earlier ? "," : "",
                 value) < 0)
        self->values[which] = NULL;
    free(earlier);
    return self->values[which] ? EXIT_DONE : console_out_of_memory();
}

const char *flag_value(const arguments *self, flag which, size_t index)
{
    for (size_t i = 0; i < self->repeat_count; i++)
        if (self->repeats[i].which == which && index-- == 0)
            return self->repeats[i].value;
    return NULL;
}

/* `typed` is the word that getopt_long took `code` from. */
static exit_status take_flag(arguments *self, int code, const char *typed)
{
    const bool is_long = typed[1] == '-';
    const flag which = is_long ? flag_typed(self->grammar, typed + 2) : flag_lettered(code);
    if (which == FLAGS || code == '?' || code == ':')
        return refuse_flag(self->grammar, typed, code == ':' && (!is_long || which < FLAGS));
    const char *value = flag_at(which)->value ? optarg : "yes";
    if (!is_long && value[0] == '=' && value == strchr(typed, '=')) /* as in -j=4 */
        value++;
    if (value[0] == '\0' && is_repeatable(self->grammar, which))
        return refuse_flag(self->grammar, typed, true);
    return store(self, which, value);
}

exit_status arguments_parse(arguments *self, const grammar *rules, int argc, const char **argv)
{
    *self = (arguments){.grammar = rules,
                        .operands = calloc((size_t)argc, sizeof *argv),
                        .repeats = calloc((size_t)argc, sizeof *self->repeats)};
    if (!self->operands || !self->repeats)
        return console_out_of_memory();
    struct option names[FLAGS + 1] = {{0}};
    char letters[2 * FLAGS + 3];
    describe_for_getopt(rules, names, letters);

    exit_status status = EXIT_DONE;
    while (status == EXIT_DONE && optind < argc) {
        const char *typed = argv[optind];
        const int code = getopt_long(argc, (char *const *)argv, letters, names, NULL);
        if (code == -1)
            break;
        if (code == OPERAND)
            self->operands[self->operand_count++] = optarg;
        else
            status = take_flag(self, code, typed);
    }
    while (optind < argc) /* after "--" */
        self->operands[self->operand_count++] = argv[optind++];
    return status;
}

void arguments_free(arguments *self)
{
    for (flag which = 0; which < FLAGS; which++)
        free(self->values[which]);
    free(self->operands);
    free(self->repeats);
}

/* Such a message starts with the flag's name. */
static bool accept_value(qs_status status, const qs_error *error)
{
    if (status != QS_OK)
        console_error("--%s", error->message);
    return status == QS_OK;
}

bool flag_options(const arguments *self, qs_options *options)
{
    qs_error error;
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < QS_OPTION_COUNT; i++)
        if (self->values[FIRST_OPTION + i])
            status = qs_option_read(i, self->values[FIRST_OPTION + i], options, &error);
    return accept_value(status, &error);
}

bool flag_count(const arguments *self, flag which, uint64_t most, uint64_t *value)
{
    qs_error error;
    const char *text = self->values[which];
    return !text ||
           accept_value(qs_read_count(flag_at(which)->name, text, 1, most, value, &error), &error);
}

bool flag_format(const arguments *self, uint64_t *index)
{
    qs_error error;
    const char *text = self->values[FLAG_FORMAT];
    return !text ||
           accept_value(qs_read_choice("format", text, self->grammar->formats, index, &error),
                        &error);
}

bool flag_seconds(const arguments *self, flag which, double *seconds)
{
    qs_error error;
    const char *text = self->values[which];
    return !text ||
           accept_value(qs_read_seconds(flag_at(which)->name, text, seconds, &error), &error);
}

bool next_range(const char **cursor, long long *first, long long *last)
{
    char *end = NULL;
    const bool starts_well = qs_is_digit(**cursor);
    *first = *last = strtoll(*cursor, &end, 10);
    if (end[0] == '-' && qs_is_digit(end[1]))
        *last = strtoll(end + 1, &end, 10);
    *cursor = end + (end[0] == ',' && end[1] != '\0');
    return starts_well && *first >= 1 && *first <= *last && *last <= INT32_MAX &&
           (end[0] == ',' || end[0] == '\0');
}

exit_status read_sizes(const char *list, uint32_t *sizes, size_t *count)
{
    bool wanted[QS_MAX_SIZE + 1] = {false};
    const char *cursor = list;
    do {
        long long first = 0;
        long long last = 0;
        if (!next_range(&cursor, &first, &last) || last > QS_MAX_SIZE)
            return console_error("--sizes must list sizes from 1 to %d, as in 1-12,20, not \"%s\"",
                                 QS_MAX_SIZE, list);
        while (first <= last)
            wanted[first++] = true;
    } while (*cursor);
    *count = 0;
    for (uint32_t size = 1; size <= QS_MAX_SIZE; size++)
        if (wanted[size])
            sizes[(*count)++] = size;
    return EXIT_DONE;
}
