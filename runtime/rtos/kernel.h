/* What the models of FreeRTOS share. A task is a thread, and any task that is ready may run,
 * whatever its priority. The kernel's state is volatile, which hides it from the detection of races. */
#ifndef CORDON_KERNEL_H
#define CORDON_KERNEL_H

#include "device/device.h"

enum { FAIL, PASS };

#define FOR_EVER UINT32_MAX

/* ---- tasks.c ---- */

/* A new object of the kernel's. */
void *__cordon_kernel_object(size_t size);
/* Orders this call with every other on the object, and what came before those with what follows. */
void __cordon_kernel_use(const volatile void *object);
/* Waits until the key is woken, and says whether it was; otherwise the ticks are over. */
int __cordon_kernel_wait(const volatile void *key, uint32_t ticks, int is_for_mutex);
void *xTaskGetCurrentTaskHandle(void);
int32_t xTaskCreate(void (*code)(void *), const char *name, uint16_t stack_words, void *parameter,
                    uint32_t priority, void **created);

/* A function for handlers may say that it has woken a more urgent task. */
#define MAY_HAVE_WOKEN(flag) ((flag) != NULL ? (void)(*(flag) = PASS) : (void)0)

#endif
