/* Where compilers and interpreters are installed: the system's folders, and those that the PATH
 * leads to. An installation is a folder with "lib", "libexec" or "share" beside its commands. */
#ifndef QS_CLI_LAUNCH_INSTALLATIONS_H
#define QS_CLI_LAUNCH_INSTALLATIONS_H

#include "cli/launch/readable.h"

/* Allows them all, and hides the secrets of the system and the home folder from then on. */
void allow_installations(readable *files, qs_pool *pool);

/* Allows an executable file, and the installations that it and its link's target belong to. */
void allow_command(readable *files, const char *path, qs_pool *pool);

/* Allows the installation of the interpreter on an executable script's #! line. */
void allow_interpreter(readable *files, const char *script, qs_pool *pool);

/* Whether the folder that holds the commands is part of an installation. */
bool is_installed(const char *commands, qs_pool *pool);

#endif
