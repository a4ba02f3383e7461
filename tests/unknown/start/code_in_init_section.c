// expect: unknown(unsupported)
// The loader runs the section .init as one piece of code, whatever functions lie in it.
static int *nowhere;

__attribute__((section(".init"))) void set_up(void) { *nowhere = 1; }

int main(void)
{
    return 0;
}
