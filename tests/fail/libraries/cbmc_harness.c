// expect: false(no-crash)
// entry: harness
// In a harness for CBMC, a variable without a value may have any.
void harness(void)
{
    unsigned level;
    __CPROVER_assume(level < 10);
    __CPROVER_assert(level != 7, "the level is never 7"); // fault
}
