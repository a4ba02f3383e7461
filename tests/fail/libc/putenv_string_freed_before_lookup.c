// expect: false(valid-deref)
// getenv() compares its name with every setting, also with a freed one that putenv() was given.
#include <stdlib.h>
#include <string.h>

int main(void)
{
    char *setting = strdup("MODE=fast");
    putenv(setting);
    free(setting);
    return getenv("MODEL") != NULL; // fault
}
