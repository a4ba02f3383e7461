// expect: unknown(contract)
// options: --all-entries
// Only an incorrect client skips the setter, breaks the assertion or passes too few readings.
#include "gauge.h"
#include <assert.h>
#include <stdlib.h>

struct gauge { void (*sink)(int); };

int gauge_scale(int level) { return 100 / level; }
struct gauge *gauge_new(void) { return calloc(1, sizeof(struct gauge)); }
void gauge_set_sink(struct gauge *gauge, void (*sink)(int)) { gauge->sink = sink; }

void gauge_report(struct gauge *gauge, int level)
{
    assert(level > 0);
    gauge->sink(gauge_scale(level));
}

int gauge_sum(const unsigned short *readings) { return readings[0] + readings[1]; }
void gauge_free(struct gauge *gauge) { free(gauge); }
