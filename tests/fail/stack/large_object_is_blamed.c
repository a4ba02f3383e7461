// expect: false(no-crash)
// kind: stack-overflow
// An array that just fits leaves no room for the calls after it, and is the one fault.
extern unsigned __VERIFIER_nondet_uint(void);

static char first(const char *bytes)
{
    return bytes[0];
}

int main(void)
{
    unsigned length = __VERIFIER_nondet_uint();
    if (length == 0)
        return 0;
    char bytes[length]; // fault
    bytes[0] = 0;
    return first(bytes);
}
