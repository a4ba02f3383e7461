// expect: false(no-data-race)
// models: cortex-m3
// options: --first
static unsigned events;

void EXTI0_IRQHandler(void) { events++; }

int main(void)
{
    for (;;) {
        events = 0;
    }
}
