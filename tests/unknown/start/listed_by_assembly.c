// expect: unknown(unsupported)
// Assembly puts a faulty function into .init_array.
static int *nowhere;

void set_up(void) { *nowhere = 1; }

__asm__(".section .init_array, \"aw\"\n.quad set_up\n.text");

int main(void)
{
    return 0;
}
