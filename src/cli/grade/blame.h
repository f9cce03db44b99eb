/* Whether a run that failed may have failed through no fault of its program. */
#ifndef QS_CLI_GRADE_BLAME_H
#define QS_CLI_GRADE_BLAME_H

#include "cli/launch/launch.h"

/* Whether it took so much of the machine that the runs beside it may have suffered. */
bool ran_away(const launch_result *run, const launch_request *request);

/* Whether it tells of a shortage. That alone proves nothing, since a program can say anything. */
bool complains_of_shortage(const launch_result *run);

/* QS_IO_ERROR if the machine is short of what the run needed. Ask as soon as it has ended.
 * `kills_before` is memory_kills() at its start. */
qs_status find_shortage(const launch_result *run, const launch_request *request,
                        const scratch *place, uint64_t kills_before, qs_error *error);

/* Words for the reason, if the run tells of something that it was denied; or NULL. */
const char *find_denial(const launch_result *run, bool was_confined);

#endif
