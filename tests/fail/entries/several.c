// expect: false(valid-deref)
// kind: global-buffer-overflow division-by-zero
// options: --all-entries
// Two of three entry points fail, each for a single argument.
struct cursor {
    unsigned char row;
};

static int rows[255];

int cell(const struct cursor *at)
{
    return rows[at->row]; // fault
}

int share(int parts)
{
    return 100 / (parts - 7); // fault
}

int twice(short number)
{
    return 2 * number;
}
