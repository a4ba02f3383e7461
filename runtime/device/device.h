/* What the models of registers, interrupts and signals share. */
#ifndef CORDON_DEVICE_H
#define CORDON_DEVICE_H

#include "model.h"

/* The front end gives each group of handlers that conflict with each other some of these bits. */
#define ALL_GROUPS UINT64_MAX

/* The exception numbers of a Cortex-M. Line n of its interrupt controller has FIRST_LINE + n. */
enum { NMI = 2, PEND_SV = 14, SYSTICK = 15, FIRST_LINE = 16, EXCEPTIONS = 256, UNNUMBERED = -1 };

/* A lower number is more urgent. Code that is no handler has this one. */
enum { LEAST_URGENT = 256 };

/* Threads read this without a race, and say with __cordon_change_controller when they change it. */
extern volatile struct controller {
    uint32_t enabled[EXCEPTIONS / 32];
    uint8_t priorities[EXCEPTIONS];
    uint8_t subpriority_bits; /* they decide no nesting */
    uint8_t threshold;        /* unless zero, it shuts out what is not more urgent */
    uint8_t is_masked;
    uint8_t is_fault_masked;
    uint8_t has_changed;
    uint8_t has_thread; /* the handlers run in a thread of their own */
    int exclusive_owner; /* the number of a thread plus one, or 0 */
    int running;         /* the exception number of the running handler, or 0 */
} __cordon_controller;

/* ---- interrupts.c ---- */

/* Lets handlers of these groups come in, any number of times. */
void __cordon_offer(uint64_t groups);
/* Follows each change of the controller. */
void __cordon_change_controller(void);
/* Calls a function as a handler of the running code. A jump out of it must forget that code. */
void __cordon_interrupt_with(void (*deliver)(int), int signal);
void __cordon_forget_interrupted(void);
/* Set once the program has a handler for a signal. */
extern void (*volatile __cordon_offer_signals)(uint64_t groups);
/* Called before the first thread starts, if set. */
extern void (*volatile __cordon_before_threads)(void);

/* ---- masks.c ---- */

void __cordon_set_primask(uint32_t value);

/* ---- nvic.c ---- */

/* Whether the address is one of the controller's registers; if so, the access has been made. */
int __cordon_read_controller(uintptr_t address, size_t size, uint64_t *value);
void __cordon_write_controller(uintptr_t address, size_t size, uint64_t value);

#endif
