/* Refusing a command whose files would destroy each other. */
#ifndef QS_CLI_ARGUMENTS_OVERWRITE_H
#define QS_CLI_ARGUMENTS_OVERWRITE_H

#include "base/pool.h"
#include "cli/arguments/flags.h"
#include "cli/io/file_identity.h"

exit_status refuse_overwrites(const arguments *args, const qs_options *options);

static inline const char *result_path(const arguments *args)
{
    return args->values[FLAG_OUTPUT] ? args->values[FLAG_OUTPUT] : "-";
}

/* The file that a command writes beside its result, or NULL. */
static inline const char *second_path(const arguments *args)
{
    return args->values[FLAG_REPORT] ? args->values[FLAG_REPORT] : args->values[FLAG_PLOT];
}

/* For a command that runs programs, and so has more files than its flags show. */
typedef QS_LIST(file_identity) file_list;

/* `path` may be NULL. */
void add_file(file_list *files, const char *path, qs_pool *pool);

/* Adds the program, and each file that its arguments name. `words` ends in NULL, or is NULL. */
void add_command_files(file_list *files, const char *const *words, qs_pool *pool);

/* Adds a file that will be written, or refuses it if it is in the list already. */
exit_status claim_file(file_list *files, const char *path, qs_pool *pool);

/* Fills each closed standard descriptor with one that fails when used. Otherwise the next file to
 * be opened would take its number, and receive its boards or messages. */
void occupy_standard_descriptors(void);

#endif
