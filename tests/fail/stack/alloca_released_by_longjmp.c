// expect: false(valid-deref)
// longjmp puts the stack pointer back, which releases what alloca gave after the setjmp.
#include <alloca.h>
#include <setjmp.h>
#include <string.h>

static jmp_buf on_error;

static void report(void)
{
    char message[512];
    memset(message, 0x7f, sizeof message);
}

int main(void)
{
    static const char *names[1] = {"input"};
    const char **volatile context = NULL;
    if (setjmp(on_error)) {
        report();
        return context[0][0] != 'i'; // fault
    }
    context = alloca(256);
    context[0] = names[0];
    longjmp(on_error, 1);
}
