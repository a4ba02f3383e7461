// Part of linking.c.

int shared[3];

static int hidden = 100;

static int step(void) { return hidden++; }

int other_step(void) { return shared[2] = step(); }

const char *origin(void) { return "strong"; }

int twice(int value) { return 2 * value; }
