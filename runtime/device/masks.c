/* The processor's registers that shut interrupts out, and its exclusive access. Inline assembly is
 * lowered to these. */
#include "device.h"

#define CONTROLLER __cordon_controller

/* While a thread has interrupts masked, no timer can switch to another. */
static void set_mask(volatile uint8_t *mask, int is_set) {
    if (is_set && !*mask) {
        __cordon_atomic_section(1);
        *mask = 1;
        __cordon_change_controller();
    } else if (!is_set && *mask) {
        *mask = 0;
        __cordon_atomic_section(-1);
        __cordon_change_controller();
    }
}

void __cordon_start_masked(void) { CONTROLLER.is_masked = 1; }

uint32_t __cordon_get_primask(void) { return CONTROLLER.is_masked; }
void __cordon_set_primask(uint32_t value) { set_mask(&CONTROLLER.is_masked, value & 1); }

uint32_t __cordon_get_faultmask(void) { return CONTROLLER.is_fault_masked; }
void __cordon_set_faultmask(uint32_t value) { set_mask(&CONTROLLER.is_fault_masked, value & 1); }

uint32_t __cordon_get_basepri(void) { return CONTROLLER.threshold; }

void __cordon_set_basepri(uint32_t value) {
    __cordon_atomic_section(((value & 0xff) != 0) - (CONTROLLER.threshold != 0));
    CONTROLLER.threshold = value;
    __cordon_change_controller();
}

void __cordon_set_basepri_max(uint32_t value) {
    uint8_t wanted = value;
    if (wanted != 0 && (CONTROLLER.threshold == 0 || wanted < CONTROLLER.threshold)) {
        __cordon_set_basepri(wanted);
    }
}

uint32_t __cordon_get_ipsr(void) { return CONTROLLER.running; }

/* A status word, of which one bit lets interrupts in. */
#define DEFINE_STATUS(name, bit)                                                                  \
    static volatile uint32_t name;                                                                \
    uint32_t __cordon_get_##name(void) { return name | (CONTROLLER.is_masked ? 0 : (bit)); }      \
    void __cordon_set_##name(uint32_t value) {                                                    \
        name = value & ~(bit);                                                                    \
        __cordon_set_primask(!(value & (bit)));                                                   \
    }                                                                                             \
    void __cordon_raise_##name(uint32_t bits) { __cordon_set_##name(__cordon_get_##name() | bits); } \
    void __cordon_clear_##name(uint32_t bits) { __cordon_set_##name(__cordon_get_##name() & ~bits); }

DEFINE_STATUS(mstatus, 1u << 3)
DEFINE_STATUS(msr, 1u << 15)

/* The sources that RISC-V's mie enables stand for lines of the controller. */
uint32_t __cordon_get_mie(void) { return CONTROLLER.enabled[1]; }

void __cordon_set_mie(uint32_t value) {
    CONTROLLER.enabled[1] = value;
    __cordon_change_controller();
}

void __cordon_raise_mie(uint32_t bits) { __cordon_set_mie(__cordon_get_mie() | bits); }
void __cordon_clear_mie(uint32_t bits) { __cordon_set_mie(__cordon_get_mie() & ~bits); }

/* A handler clears the mark, and another thread replaces it by its own. */
void __cordon_mark_exclusive(void) {
    __cordon_synchronise(&CONTROLLER, CORDON_PROBE);
    CONTROLLER.exclusive_owner = __cordon_thread() + 1;
}

void __cordon_clear_exclusive(void) { CONTROLLER.exclusive_owner = 0; }

/* Whether the exclusive store fails. It may at any time, since every interrupt clears the mark. If
 * it does not, the store follows before anything else runs. */
uint32_t __cordon_begin_exclusive_store(void) {
    __cordon_atomic_section(1);
    __cordon_synchronise(&CONTROLLER, CORDON_PROBE);
    int is_owner = CONTROLLER.exclusive_owner == __cordon_thread() + 1;
    CONTROLLER.exclusive_owner = 0;
    return !is_owner || RARELY("exclusive store fails", 0, 1);
}
