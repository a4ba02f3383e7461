// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// Every return ends the locals, and only one of them lets an address escape.

extern int __VERIFIER_nondet_int(void);

static int fallback = 1;

static int *pick(int choice)
{
    int local = 2;
    int *address = &local;
    if (choice < 0)
        return &fallback;
    for (int i = 0; i < 3; i++)
        if (choice == 70 + i)
            return address;
    return &fallback;
}

int main(void)
{
    return *pick(__VERIFIER_nondet_int()); // fault
}
