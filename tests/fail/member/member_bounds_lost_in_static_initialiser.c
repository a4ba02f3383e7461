// expect: false(valid-deref)
// fuzzer: differs
// A pointer to an array member is confined to it, also when it is a global's initial value.
#include <string.h>

static struct { char name[4]; int privileged; } user;
static struct { char *data; int capacity; } field = {user.name, 8};

int main(void)
{
    memset(field.data, 'x', field.capacity); // fault
    return user.privileged == 0;
}
