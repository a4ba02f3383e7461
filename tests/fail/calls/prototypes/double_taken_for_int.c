// expect: false(valid-deref)
// with: definitions.c
// models: LP64 ILP32
// A double is returned in another register than an int.
static int table[2];

int main(void)
{
    return table[weight()]; // fault
}
