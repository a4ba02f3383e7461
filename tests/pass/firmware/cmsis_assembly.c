// expect: true
// models: cortex-m4
#include <assert.h>
#include <stdint.h>

int main(void)
{
    uint32_t result, before, failed, word = 7;
    __asm__("rev %0, %1" : "=r"(result) : "r"(0x11223344));
    assert(result == 0x44332211);
    __asm__("rbit %0, %1" : "=r"(result) : "r"(1));
    assert(result == 0x80000000);
    __asm__("clz %0, %1" : "=r"(result) : "r"(0));
    assert(result == 32);
    __asm__ volatile("MRS %0, primask\n\tcpsid i" : "=r"(before));
    __asm__ volatile("mrs %0, PRIMASK" : "=r"(result));
    assert(before == 0 && result == 1);
    __asm__ volatile("msr primask, %0; dsb 0xF; isb" : : "r"(before) : "memory");
    do {
        __asm__ volatile("ldrex %0, %1" : "=r"(result) : "Q"(word));
        __asm__ volatile("strex %0, %2, %1" : "=&r"(failed), "=Q"(word) : "r"(result + 1));
    } while (failed);
    assert(word == 8);
}
