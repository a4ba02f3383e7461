// expect: false(valid-deref)
// models: ILP32
// fuzzer: differs
// For a large length, cursor + length wraps around and lies below the end.
extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    char packet[32] = {0};
    char *cursor = packet + 4;
    unsigned length = __VERIFIER_nondet_uint();
    if (length > 0x7fffffff || length < 1000 || cursor + length >= packet + sizeof packet)
        return 0;
    return cursor[length]; // fault
}
