// expect: true
// property: valid-memsafety
// Under a property file the bounds are those of the whole object.
#include <string.h>

struct account { char name[8]; int balance; };

int main(void)
{
    struct account account = {"", 0};
    memcpy(account.name, "12345678901", sizeof account);
    return account.balance;
}
