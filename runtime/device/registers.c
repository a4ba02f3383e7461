/* The registers of devices. Each read gives any value, unless a model says otherwise. */
#include "device.h"

int users_read(uintptr_t address, unsigned size, uint64_t *value) PROGRAMS(cordon_device_read);
void users_write(uintptr_t address, unsigned size, uint64_t value) PROGRAMS(cordon_device_write);

uint64_t __cordon_register_read(const volatile void *address, size_t size,
                                enum cordon_backing backing UNUSED, const char *name) {
    if (users_read != NULL) {
        uint64_t value = 0;
        if (users_read((uintptr_t)address, size, &value)) {
            return value;
        }
    }
#ifdef CORDON_CORTEX_M
    if (backing == CORDON_FIXED_REGISTER && (uintptr_t)address >> 12 == 0xe000e) {
        uint64_t value;
        if (__cordon_read_controller((uintptr_t)address, size, &value)) {
            return value;
        }
    }
#endif
    return __cordon_choose(name, CORDON_REGISTER, 0, UINT64_MAX >> (64 - 8 * size));
}

void __cordon_register_write(const volatile void *address, size_t size,
                             enum cordon_backing backing UNUSED, uint64_t value) {
    if (users_write != NULL) {
        users_write((uintptr_t)address, size, value);
    }
#ifdef CORDON_CORTEX_M
    if (backing == CORDON_FIXED_REGISTER && (uintptr_t)address >> 12 == 0xe000e) {
        __cordon_write_controller((uintptr_t)address, size, value);
    }
#endif
}

uint32_t __cordon_any_word(const char *name) {
    return __cordon_choose(name, CORDON_REGISTER, 0, UINT32_MAX);
}

/* A turn of an endless loop counts as a choice, so that a single run ends. */
void __cordon_turn(void) { __cordon_choose("turn of the main loop", CORDON_INTERRUPT, 0, 0); }
