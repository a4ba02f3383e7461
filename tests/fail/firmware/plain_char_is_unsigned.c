// expect: false(valid-deref)
// models: cortex-m3 riscv32 powerpc
int main(void)
{
    char table[4] = {0};
    char missing = -1;
    return missing < 0 ? 0 : table[missing]; // fault
}
