#ifndef CORDON_ADA_TIMING_H
#define CORDON_ADA_TIMING_H

#include "model.h"

/* The modes of System.OS_Primitives.Timed_Delay. */
enum { RELATIVE_DELAY, UNTIL_CALENDAR_TIME, UNTIL_REAL_TIME };

/* Moves the monotonic clock on. A time is in nanoseconds, as a Duration is. */
void __cordon_ada_delay(int64_t time, int mode);

#endif
