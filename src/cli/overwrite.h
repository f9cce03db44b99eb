/* Refusing a command whose files would destroy each other. */
#ifndef QS_CLI_OVERWRITE_H
#define QS_CLI_OVERWRITE_H

#include "cli/flags.h"

exit_status refuse_overwrites(const arguments *args, const qs_options *options);

/* Fills each closed standard descriptor with one that fails when used. Otherwise the next file to
 * be opened would take its number, and receive its boards or messages. */
void occupy_standard_descriptors(void);

#endif
