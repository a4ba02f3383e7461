// expect: false(valid-deref)
// models: powerpc
int main(void)
{
    char table[4] = {0};
    union { unsigned word; unsigned char bytes[4]; } both = {0x09000001};
    return table[both.bytes[0]]; // fault
}
