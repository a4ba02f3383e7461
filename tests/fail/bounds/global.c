// expect: false(valid-deref)
// property: valid-memsafety
// kind: global-buffer-overflow
// The index reaches one element past a global.

extern unsigned __VERIFIER_nondet_uint(void);

static int table[4];
static int neighbour[4];

int main(void)
{
    return table[__VERIFIER_nondet_uint() % 5] + neighbour[0]; // fault
}
