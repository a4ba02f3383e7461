// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// A parameter is an object of its call, also when it is a struct.

struct box { long items[4]; };

static long *last(struct box box)
{
    long *item = &box.items[3];
    return item;
}

int main(void)
{
    struct box box = {{1, 2, 3, 4}};
    return *last(box) != 4; // fault
}
