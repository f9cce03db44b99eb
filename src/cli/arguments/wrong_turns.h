/* Command lines that new users try, each answered with the one that they meant. */
#ifndef QS_CLI_ARGUMENTS_WRONG_TURNS_H
#define QS_CLI_ARGUMENTS_WRONG_TURNS_H

#include "cli/arguments/flags.h"

/* For a first word that is no command. False, with nothing printed, if it suggests none. */
bool advise_on_first_word(const char *word);

/* Refuses operands and sizes that belong to another command or flag. */
exit_status refuse_wrong_turn(const arguments *args);

#endif
