/* From flags to the library's problems and numberings. Each prints why it fails. */
#ifndef QS_CLI_ARGUMENTS_SETTINGS_H
#define QS_CLI_ARGUMENTS_SETTINGS_H

#include "cli/arguments/flags.h"

/* The problem of a command whose first operand is the size, which --board may give. It may have up
 * to `most_other` more operands, of which `other` gets the first, or NULL. */
exit_status read_problem(const arguments *args, const qs_options *options, size_t most_other,
                         const char **other, qs_board **problem);

/* Whether the first operand is the size. Beside --board or --formula, only a number is. */
bool has_size_operand(const arguments *args);

/* As qs_board_read, and it prints what it has read, but not why it fails. */
qs_status read_board_file(const char *path, uint32_t size, const qs_options *options,
                          qs_board **board, qs_error *error);

static inline bool has_marks(const arguments *args)
{
    return args->values[FLAG_QUEEN] || args->values[FLAG_BLOCK];
}

/* Applies --queen and --block, without printing. */
qs_status apply_marks(const arguments *args, qs_board *problem, qs_error *error);

void warn_of_clash(const qs_board *problem);

/* The layout that the flags state, and the numbering if they give a map. */
exit_status read_numbering(const arguments *args, const qs_options *options, qs_layout *layout,
                           qs_numbering **map);

/* Refuses a search that could never finish, and warns of one that hardly can. */
exit_status check_reach(const arguments *args, const qs_options *options, const qs_board *problem,
                        bool lists);

#endif
