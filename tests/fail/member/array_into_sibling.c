// expect: false(valid-deref)
// kind: member-overflow
// models: LP64 ILP32
// The copy fits the struct, but not the member.
#include <string.h>

struct account { char name[8]; int balance; };

int main(void)
{
    struct account account = {"", 0};
    memcpy(account.name, "12345678901", sizeof account); // fault
    return account.balance;
}
