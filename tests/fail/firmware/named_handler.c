// expect: false(valid-deref)
// models: riscv32
// options: --interrupt on_timer
static volatile unsigned count;
static volatile char log[3];

void on_timer(void) { log[count++] = 1; } // fault

int main(void)
{
    for (;;) {
        count = 0;
    }
}
