// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// The inner call's variable is dead, although the same declaration is live in the outer call.

static int *deepest;

static int descend(int depth)
{
    int local = depth;
    if (depth == 0) {
        deepest = &local;
        return 0;
    }
    descend(depth - 1);
    return *deepest + local; // fault
}

int main(void)
{
    return descend(2);
}
