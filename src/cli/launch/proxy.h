/* Calls that we make on a confined program's behalf, since they depend on a path and a filter
 * cannot read one:
 * - chmod, if the file is in the program's folder;
 * - those on /dev/shm, where the C library keeps semaphores. All programs of the machine share that
 *   folder, so these files go to the program's own instead. */
#ifndef QS_CLI_LAUNCH_PROXY_H
#define QS_CLI_LAUNCH_PROXY_H

/* Answers the call that waits on `requests`. */
void proxy_answer(int requests, const char *folder);

#endif
