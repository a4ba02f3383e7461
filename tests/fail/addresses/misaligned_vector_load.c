// expect: false(valid-deref)
// kind: misaligned-access
// A vector is loaded with movdqa, which traps; one of an unaligned type is not.
typedef int aligned_vector __attribute__((vector_size(16)));
typedef int loose_vector __attribute__((vector_size(16), aligned(1)));

static _Alignas(16) char bytes[48];
static aligned_vector kept;

static void load(char *from)
{
    kept = *(loose_vector *)from;
    kept = *(aligned_vector *)from; // fault
}

int main(void)
{
    load(bytes + 16);
    load(bytes + 4);
    return 0;
}
