// expect: true
// property: valid-memsafety
// A variable exists once its block is entered, even if a jump skips its declaration.

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    switch (__VERIFIER_nondet_int()) {
        int slot[2];
    case 1:
        slot[1] = 1;
        return slot[1] - 1;
    default:
        break;
    }
    goto inside;
    {
        int late[2];
    inside:
        late[0] = 0;
        return late[0];
    }
    return 0;
}
