#include <queensat/status.h>

const char *qs_version(void)
{
    return QS_VERSION;
}
