/* The registers by which a Cortex-M enables its interrupts and sets their priorities. Offsets are
 * those of the ARMv7-M Architecture Reference Manual, B3.2 to B3.4. */
#include "device.h"

enum {
    SYSTICK_CONTROL = 0x010,
    SET_ENABLE = 0x100,
    CLEAR_ENABLE = 0x180,
    LINE_PRIORITIES = 0x400,
    INTERRUPT_STATE = 0xd04,
    APPLICATION_CONTROL = 0xd0c,
    SYSTEM_PRIORITIES = 0xd18 - 4, /* the first is that of exception 4 */
    LINES = EXCEPTIONS - FIRST_LINE,
    COUNTS_AND_INTERRUPTS = 3,
    SETS_PEND_SV = 1 << 28
};

#define CONTROLLER __cordon_controller

static volatile uint8_t systick_control;

/* The exception number whose priority lies at an offset, or 0. */
static unsigned priority_at(unsigned offset) {
    if (offset - LINE_PRIORITIES < LINES) {
        return offset - LINE_PRIORITIES + FIRST_LINE;
    }
    return offset - (SYSTEM_PRIORITIES + 4) < FIRST_LINE - 4 ? offset - SYSTEM_PRIORITIES : 0;
}

/* The enabled lines are kept eight to a byte, as in the registers. */
static volatile uint8_t *lines_at(unsigned offset) {
    unsigned first = offset >= CLEAR_ENABLE ? CLEAR_ENABLE : SET_ENABLE;
    volatile uint8_t *bytes = (volatile uint8_t *)CONTROLLER.enabled;
    return offset - first < LINES / 8 ? bytes + FIRST_LINE / 8 + (offset - first) : NULL;
}

static void enable(unsigned number, uint32_t is_enabled) {
    CONTROLLER.enabled[0] = (CONTROLLER.enabled[0] & ~(1u << number)) | is_enabled << number;
}

int __cordon_read_controller(uintptr_t address, size_t size, uint64_t *value) {
    unsigned offset = address & 0xfff;
    *value = 0;
    if (offset == SYSTICK_CONTROL) {
        *value = systick_control | __cordon_choose("SysTick's COUNTFLAG", CORDON_REGISTER, 0, 1) << 16;
        return 1;
    }
    if (offset == APPLICATION_CONTROL) {
        *value = 0xfa050000u | CONTROLLER.subpriority_bits << 8;
        return 1;
    }
    for (unsigned i = 0; i < size; i++) {
        if (lines_at(offset + i) != NULL) {
            *value |= (uint64_t)*lines_at(offset + i) << 8 * i;
        } else if (priority_at(offset + i) != 0) {
            *value |= (uint64_t)CONTROLLER.priorities[priority_at(offset + i)] << 8 * i;
        } else {
            return i != 0;
        }
    }
    return 1;
}

void __cordon_write_controller(uintptr_t address, size_t size, uint64_t value) {
    unsigned offset = address & 0xfff;
    if (offset == SYSTICK_CONTROL) {
        systick_control = value & 7;
        enable(SYSTICK, (value & COUNTS_AND_INTERRUPTS) == COUNTS_AND_INTERRUPTS);
    } else if (offset == INTERRUPT_STATE) {
        CONTROLLER.enabled[0] |= ((value & SETS_PEND_SV) != 0) << PEND_SV;
    } else if (offset == APPLICATION_CONTROL) {
        CONTROLLER.subpriority_bits = value >> 8 & 7;
    } else if (lines_at(offset) == NULL && priority_at(offset) == 0) {
        return;
    }
    for (unsigned i = 0; i < size; i++) {
        volatile uint8_t *lines = lines_at(offset + i);
        uint8_t byte = value >> 8 * i;
        if (lines != NULL) {
            *lines = offset < CLEAR_ENABLE ? *lines | byte : *lines & ~byte;
        } else if (priority_at(offset + i) != 0) {
            CONTROLLER.priorities[priority_at(offset + i)] = byte;
        }
    }
    __cordon_change_controller();
}
