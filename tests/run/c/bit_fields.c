// expect: native
// models: LP64 ILP32 cortex-m4 powerpc
// Bit-fields: signs, wrapping, packing and initialisers.
#include <stdbool.h>
#include <stdio.h>

struct mixed {
    unsigned low : 3;
    int negative : 5;
    bool flag : 1;
    unsigned : 0;
    unsigned long long wide : 40;
    signed char small : 2;
};

struct __attribute__((packed)) tight { char head : 3; unsigned long long body : 63; int tail : 6; };

static struct mixed global = {5, -7, true, 0xabcdef0123, -2};

static void show(struct mixed m)
{
    printf("%d %d %d %llx %d\n", m.low, m.negative, m.flag, (unsigned long long)m.wide, m.small);
}

int main(void)
{
    struct mixed local = global;
    show(local);
    local.low += 6;
    local.negative *= 3;
    local.flag = 4;
    local.wide <<= 12;
    local.small--;
    show(local);
    printf("%d %d\n", local.low - 7 < 0, global.low == 5 && global.negative == -7);
    struct tight tight = {-1, 0x7123456789abcdef, 17};
    tight.body += tight.tail++;
    printf("%d %llx %d\n", tight.head, (unsigned long long)tight.body, tight.tail);
    printf("%zu %zu\n", sizeof local, sizeof tight);
    return 0;
}
