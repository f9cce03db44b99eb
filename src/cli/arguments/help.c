/* What `queensat COMMAND --help` prints. */
#include "cli/arguments/flags.h"

#include "base/words.h"

/* A command shows those of its flags that a group names, in this order. Any that no group names
 * come last. */
static const struct {
    const char *heading;
    const char *names;
} groups[] = {
    {"Common flags", "record manifest run sizes size-variable size encoder solver no-built-in "
                     "repeat seed blocks count formula line variable unique limit amo "
                     "format plot feedback output"},
    {"The problem", "board queen block diagonals"},
    {"A count or another formula, in place of a board", "at-most at-least exactly against inputs"},
    {"What is checked", "strict orientation up-to-symmetry strength certificate"},
    {"Which variables are the squares", "map first-var row-stride column-stride columns"},
    {"Which variables tell models apart", "project no-project"},
    {"The formula", "demand break-symmetry annotate projection"},
    {"The search", "engine check split report"},
    {"Long runs", "shard cut journal"},
    {"Each run of a program", "run-limit run-memory write-limit allow env no-sandbox"},
};

static void print_flag(const grammar *rules, flag which)
{
    const qs_option *row = flag_at(which);
    const char *value = which == FLAG_FORMAT ? rules->formats : kind_of_value(rules, which);
    char usage[64];
    snprintf(usage, sizeof usage, "%s%s%s", row->name, value ? "=" : "", value ? value : "");
    printf(row->letter ? "  -%c, " : "      ", row->letter);
    printf("--%-26s %s\n", usage, row->help);
}

static void print_flags(const grammar *rules)
{
    bool printed[FLAGS] = {false};
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        const char *heading = groups[i].heading;
        const char *rest = groups[i].names;
        for (qs_word name; qs_next_word(&rest, "", &name);) {
            const flag which = flag_named(rules, name);
            if (which == FLAGS)
                continue;
            if (heading)
                printf("\n%s:\n", heading);
            heading = NULL;
            print_flag(rules, which);
            printed[which] = true;
        }
    }
    puts("\nFlags of every command:");
    for (flag which = 0; which < FLAGS; which++)
        if (takes_flag(rules, which) && !printed[which])
            print_flag(rules, which);
}

void print_help(const grammar *rules)
{
    const flag amo = FIRST_OPTION + QS_OPTION_amo;
    printf("Usage: queensat %s %s [FLAG...]\n%s.\n", rules->name, rules->operands, rules->summary);
    print_flags(rules);
    if (takes_flag(rules, amo)) {
        printf("\nEncodings:%s", rules->job == QS_COMPARE ? "" : " auto");
        for (size_t i = 0; qs_amo_name(i); i++)
            printf(" %s", qs_amo_name(i));
        putchar('\n');
    }
    printf("\n%s\n\nExample:\n  %s\n", rules->details, rules->example);
}
