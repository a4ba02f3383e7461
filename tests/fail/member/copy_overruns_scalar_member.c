// expect: false(valid-deref)
// An item of up to four bytes is copied into a two-byte member, and overwrites the length beside it.
#include <stdint.h>
#include <string.h>

extern unsigned __VERIFIER_nondet_uint(void);

struct report {
    uint16_t page;
    uint16_t length;
};

int main(void)
{
    static const uint8_t item[4] = {1, 0, 0xff, 0xff};
    struct report report = {0, 8};
    unsigned size = 1u << (__VERIFIER_nondet_uint() % 10 % 3);
    memcpy(&report.page, item, size); // fault
    return report.length != 8;
}
