// expect: unknown(contract)
// entry: lamp_level
// options: --timeout 5
// Neither names nor code tell what makes a lamp and what ends it. The example beside this file does.
#include "lamp.h"
#include <stdlib.h>

void lamp_prepare(struct lamp *lamp, int is_warm)
{
    if (is_warm && lamp->has_levels)
        return;
    lamp->levels = calloc(4, sizeof(int));
    lamp->has_levels = 1;
}

int lamp_level(struct lamp *lamp)
{
    return lamp->levels[3];
}

int lamp_done(struct lamp *lamp)
{
    free(lamp->levels);
    return lamp->has_levels = 0;
}
