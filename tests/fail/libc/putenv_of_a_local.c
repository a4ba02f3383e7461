// expect: false(valid-deref)
// kind: use-after-return
// putenv() keeps the caller's array, which ends with its function.
#include <stdlib.h>

static void choose_mode(void)
{
    char setting[] = "MODE=fast";
    putenv(setting);
}

int main(void)
{
    choose_mode();
    return getenv("MODE") == NULL; // fault
}
