// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// A pointer into the middle of a local dies with it.

struct pair { int first, second; };

static int *second(void)
{
    struct pair pair = {1, 2};
    int *member = &pair.second;
    return member;
}

int main(void)
{
    return *second(); // fault
}
