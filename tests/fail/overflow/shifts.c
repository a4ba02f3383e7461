// expect: false(no-overflow)
// options: --checks no-overflow
// A count must be below the width, and a signed left shift must multiply exactly.
extern int __VERIFIER_nondet_int(void);
extern long long __VERIFIER_nondet_longlong(void);

int main(void)
{
    int x = __VERIFIER_nondet_int();
    unsigned count = __VERIFIER_nondet_int();
    long long wide = __VERIFIER_nondet_longlong();
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return 1u << count; // fault
    case 1:
        return 0 << count; // fault
    case 2:
        return -1 >> count; // fault
    case 3:
        return count >> 32; // fault
    case 4:
        return count >> -1; // fault
    case 5:
        return 1 << (count & 31); // fault
    case 6:
        return (x & 0xffff) << 16; // fault
    case 7:
        return (x | -2) << 1; // fault
    case 8:
        return 1u << (wide & 1LL << 32); // fault
    case 9:
        return (char)(1u << count); // fault
    case 10:
        return 1 << 31; // fault
    case 11:
        return 1u << 32; // fault
    case 12:
        return -1 << 1; // fault
    }
    return 0;
}
