// expect: true
// options: --stack-size 0x10000
// Arrays of variable length end with their block, and blocks side by side share their room.
#include <alloca.h>
#include <setjmp.h>

static jmp_buf again;

int main(void)
{
    for (int size = 30000; size < 30020; size++) {
        char row[size];
        row[0] = 0;
    }
    {
        char first[30000];
        first[0] = 0;
    }
    {
        char second[30000];
        second[0] = 0;
    }
    char *kept = alloca(8);
    if (setjmp(again) < 10) {
        static int turn;
        *(char *)alloca(20000) = 0;
        longjmp(again, ++turn);
    }
    *kept = 0;
    return 0;
}
