#include "cli/arguments/wrong_turns.h"

#include "cli/io/file_kind.h"

#include <string.h>
#include <sys/stat.h>

static bool is_number(const char *word)
{
    uint64_t number = 0;
    return qs_word_number((qs_word){word, strlen(word)}, &number);
}

static bool is_file(const char *word)
{
    struct stat facts;
    return stat(word, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

static const char *command_called(const char *word)
{
    static const char synonyms[][2][10] = {
        {"check", "validate"}, {"verify", "validate"},  {"test", "validate"}, {"export", "encode"},
        {"dimacs", "encode"},  {"enumerate", "solve"},  {"list", "solve"},    {"mark", "grade"},
        {"bench", "compare"},  {"benchmark", "compare"}};
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++)
        if (strcmp(word, synonyms[i][0]) == 0)
            return synonyms[i][1];
    return NULL;
}

bool advise_on_first_word(const char *word)
{
    const file_kind kind = kind_of_file(word);
    if (command_called(word))
        console_error("there is no command \"%s\"; did you mean %s?", word, command_called(word));
    else if (kind == KIND_FORMULA || (kind == KIND_UNKNOWN && is_file(word)))
        console_error("a command comes first; did you mean validate %s, or models %s?", word, word);
    else if (kind == KIND_PROGRAM && is_file(word))
        console_error("a command comes first; did you mean grade %s?", word);
    else if (qs_is_digit(word[0]))
        console_error("a command comes first; did you mean solve %s?", word);
    else
        return false;
    return true;
}

static exit_status refuse_file_for_size(const arguments *args, const char *file)
{
    const grammar *rules = args->grammar;
    const char *command = rules->name;
    if (rules->job == QS_DECODE &&
        (args->operand_count > 1 || kind_of_file(file) == KIND_FORMULA) &&
        !is_number(args->operands[args->operand_count - 1]))
        return console_error("decode takes a size first; did you mean decode --formula %s %s?",
                             file, args->operand_count > 1 ? args->operands[1] : "ANSWER");
    if (rules->job == QS_DECODE)
        return console_error("decode needs the size first, as in decode 8 %s, or else --formula",
                             file);
    if (kind_of_file(file) == KIND_PROGRAM)
        return console_error("%s takes a size, not a program; did you mean grade %s?", command,
                             file);
    if (kind_of_file(file) != KIND_FORMULA)
        return console_error("%s is a file, not a size; did you mean %s --board %s%s?", file,
                             command, file, rules->job == QS_EXPLAIN ? ", or --formula" : "");
    return console_error("%s takes a size, not a formula; did you mean %s %s%s?", command,
                         rules->job == QS_EXPLAIN   ? "explain --formula"
                         : rules->job & QS_SEARCHES ? "models"
                                                    : "validate",
                         file, rules->job == QS_COUNT ? " --count" : "");
}

static exit_status refuse_size_for_file(const grammar *rules, const char *size)
{
    if (rules->job == QS_MODELS)
        return console_error("models takes a formula, not a size; did you mean solve %s?", size);
    return console_error("there is no file %s; did you mean %s %s?", size,
                         rules->job == QS_GRADE ? "--sizes" : "--size", size);
}

exit_status refuse_wrong_turn(const arguments *args)
{
    const grammar *rules = args->grammar;
    const char *size = args->values[FLAG_SIZE];
    if (rules->job == QS_GRADE && size && strpbrk(size, "-,") && qs_is_digit(size[0]))
        return console_error("--size takes one size; did you mean --sizes %s?", size);

    const char *first = args->operand_count > 0 ? args->operands[0] : "";
    const bool takes_files = rules->job & (QS_JUDGES | QS_MODELS);
    const bool needs_size = rules->job & QS_BOARD_JOBS && !takes_files &&
                            !args->values[FLAG_BOARD] && !args->values[FLAG_FORMULA] &&
                            !args->values[FLAG_SIZES];
    if (needs_size && !is_number(first) && (is_file(first) || kind_of_file(first) == KIND_FORMULA))
        return refuse_file_for_size(args, first);
    if (needs_size && rules->job & (QS_ENCODE | QS_SOLVE | QS_COUNT) && args->operand_count == 2 &&
        extension_of(args->operands[1]).length > 0)
        return console_error(
            "a file needs a flag: -o %s writes it, and --board reads a board from it",
            args->operands[1]);

    for (size_t i = 0; takes_files && i < args->operand_count; i++) {
        struct stat facts;
        if (is_number(args->operands[i]) && stat(args->operands[i], &facts) != 0)
            return refuse_size_for_file(rules, args->operands[i]);
    }
    if (rules->job == QS_GRADE && !args->values[FLAG_RUN] && kind_of_file(first) == KIND_FORMULA)
        return console_error("grade runs programs, and %s is a formula; did you mean validate?",
                             first);
    return EXIT_DONE;
}
