/* FreeRTOS's tasks, its scheduler, its critical sections and its heap. */
#include "kernel.h"
#include "threads/threads_model.h"

#include <stdlib.h>

enum { SUSPENDED, NOT_STARTED, RUNNING };
enum { A_TICK = 1000000, NOTIFICATIONS = 8 };

struct task {
    volatile struct task *older;
    void (*code)(void *);
    void *parameter;
    const char *name;
    uint32_t stack_words;
    uint32_t priority;
    uint32_t values[NOTIFICATIONS];
    uint8_t is_notified[NOTIFICATIONS];
    uint8_t is_suspended;
};

static volatile struct task *volatile newest;
static _Thread_local volatile struct task *self;
static volatile int has_started;
static volatile int is_stuck;
static const volatile void *volatile awaited_mutex;
static _Thread_local int critical_sections;
static _Thread_local int suspensions;

void idle_hook(void) PROGRAMS(vApplicationIdleHook);
void tick_hook(void) PROGRAMS(vApplicationTickHook);
void malloc_failed_hook(void) PROGRAMS(vApplicationMallocFailedHook);

void *__cordon_kernel_object(size_t size) {
    if (!__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        __cordon_note("FreeRTOS has room for its tasks, queues and timers.");
    }
    return __cordon_allocate(size, CORDON_LIBRARY);
}

void __cordon_kernel_use(const volatile void *object) {
    __cordon_synchronise(object, CORDON_PROBE);
    __cordon_synchronise(object, CORDON_ACQUIRE);
    __cordon_synchronise(object, CORDON_RELEASE);
}

/* With every task blocked the system is idle, which is a fault only if one waits for a mutex. */
int __cordon_kernel_wait(const volatile void *key, uint32_t ticks, int is_for_mutex) {
    if (ticks == 0 || !has_started) {
        return 0;
    }
    if (ticks != FOR_EVER) {
        return __cordon_wait_for(key, (int64_t)ticks * A_TICK);
    }
    awaited_mutex = is_for_mutex ? key : awaited_mutex;
    __cordon_suspend(-1);
    is_stuck |= !__cordon_yield(key);
    if (is_stuck && is_for_mutex) {
        __cordon_crash(CORDON_DEADLOCK, "the wait for a mutex never ends: every task is blocked", NULL);
    }
    if (is_stuck && awaited_mutex != NULL && __cordon_waiters(awaited_mutex) > 0) {
        WAKE_ALL(awaited_mutex);
    } else if (is_stuck) {
        __cordon_exit(0);
    }
    return 1;
}

static void *run_task(void *task) {
    self = task;
    self->code(self->parameter);
    __cordon_crash(CORDON_ASSERTION, "a task of FreeRTOS does not return from its function", task);
}

static void start(volatile struct task *task) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    *(size_t *)&attributes = task->stack_words * sizeof(uint32_t);
    __cordon_start_thread(&thread, &attributes, run_task, NULL, (void *)task);
}

int32_t xTaskCreate(void (*code)(void *), const char *name, uint16_t stack_words, void *parameter,
                    uint32_t priority, void **created) {
    volatile struct task *task = __cordon_kernel_object(sizeof *task);
    task->older = newest;
    task->code = code;
    task->parameter = parameter;
    task->name = name;
    task->stack_words = stack_words;
    task->priority = priority;
    newest = task;
    if (created != NULL) {
        *created = (void *)task;
    }
    if (has_started) {
        start(task);
    }
    return PASS;
}

void *xTaskCreateStatic(void (*code)(void *), const char *name, size_t stack_words, void *parameter,
                        uint32_t priority, uint32_t *stack, void *control_block) {
    void *task;
    __cordon_check_access(stack, ARRAY_BYTES(stack_words, sizeof *stack), CORDON_WRITE);
    __cordon_check_access(control_block, 1, CORDON_WRITE);
    xTaskCreate(code, name, stack_words, parameter, priority, &task);
    return task;
}

static void start_oldest_first(volatile struct task *task) {
    if (task != NULL) {
        start_oldest_first(task->older);
        start(task);
    }
}

/* The main thread goes on as the idle task. */
void vTaskStartScheduler(void) {
    has_started = 1;
    start_oldest_first(newest);
    while (idle_hook != NULL || tick_hook != NULL) {
        __cordon_wait_for(&has_started, A_TICK);
        if (tick_hook != NULL && (idle_hook == NULL || __cordon_choose("a tick", CORDON_INTERRUPT, 0, 1))) {
            __cordon_atomic_section(1);
            tick_hook();
            __cordon_atomic_section(-1);
        } else {
            idle_hook();
        }
    }
    for (;;) {
        __cordon_kernel_wait(&has_started, FOR_EVER, 0);
    }
}

void vTaskEndScheduler(void) { __cordon_exit(0); }

int32_t xTaskGetSchedulerState(void) {
    return !has_started ? NOT_STARTED : suspensions != 0 ? SUSPENDED : RUNNING;
}

void *xTaskGetCurrentTaskHandle(void) { return (void *)(self != NULL ? self : newest); }

static volatile struct task *or_self(volatile struct task *task) {
    return task != NULL ? task : xTaskGetCurrentTaskHandle();
}

void vTaskDelete(volatile struct task *task) {
    if (self == NULL || or_self(task) != self) {
        __cordon_give_up(CORDON_UNSUPPORTED, "deleting another task");
    }
    pthread_exit(NULL);
}

void vTaskSuspend(volatile struct task *task) {
    if (self == NULL || or_self(task) != self) {
        __cordon_give_up(CORDON_UNSUPPORTED, "suspending another task");
    }
    __cordon_kernel_use(self);
    for (self->is_suspended = 1; self->is_suspended; __cordon_kernel_use(self)) {
        __cordon_kernel_wait(self, FOR_EVER, 0);
    }
}

void vTaskResume(volatile struct task *task) {
    __cordon_kernel_use(task);
    task->is_suspended = 0;
    WAKE_ALL(task);
}

int32_t xTaskResumeFromISR(volatile struct task *task) {
    vTaskResume(task);
    return PASS;
}

void vTaskDelay(uint32_t ticks) { __cordon_kernel_wait(&suspensions, SELECT(ticks == FOR_EVER, 1, ticks), 0); }

int32_t xTaskDelayUntil(uint32_t *previous, uint32_t period) {
    *previous += period;
    vTaskDelay(period);
    return PASS;
}

void vTaskDelayUntil(uint32_t *previous, uint32_t period) { xTaskDelayUntil(previous, period); }

uint32_t xTaskGetTickCount(void) {
    if (__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        return __cordon_simulated_time() / A_TICK;
    }
    return __cordon_choose("xTaskGetTickCount", CORDON_REGISTER, 0, UINT32_MAX);
}

uint32_t xTaskGetTickCountFromISR(void) { return xTaskGetTickCount(); }
uint32_t uxTaskPriorityGet(volatile struct task *task) { return or_self(task)->priority; }
void vTaskPrioritySet(volatile struct task *task, uint32_t priority) { or_self(task)->priority = priority; }
const char *pcTaskGetName(volatile struct task *task) { return or_self(task)->name; }

uint32_t uxTaskGetStackHighWaterMark(volatile struct task *task) {
    return __cordon_choose("uxTaskGetStackHighWaterMark", CORDON_UNSIGNED, 0, or_self(task)->stack_words);
}

/* Handlers of the kernel's own only switch tasks, which may happen at any time anyway. */
void xPortSysTickHandler(void) {}
void vPortYield(void) {}
void vTaskSwitchContext(void) {}
void vPortValidateInterruptPriority(void) {}

void vPortEnterCritical(void) {
    __cordon_set_primask(1);
    critical_sections++;
}

void vPortExitCritical(void) {
    if (critical_sections == 0) {
        __cordon_crash(CORDON_ASSERTION, "a critical section is left only after it was entered", NULL);
    }
    __cordon_set_primask(--critical_sections != 0);
}

void vTaskEnterCritical(void) { vPortEnterCritical(); }
void vTaskExitCritical(void) { vPortExitCritical(); }

uint32_t __cordon_get_primask(void);

uint32_t ulSetInterruptMaskFromISR(void) {
    uint32_t before = __cordon_get_primask();
    __cordon_set_primask(1);
    return before;
}

void vClearInterruptMaskFromISR(uint32_t before) { __cordon_set_primask(before); }

/* Handlers have a thread too, so this shuts them out as well. Their races with it go unseen. */
void vTaskSuspendAll(void) {
    if (__cordon_controller.has_thread) {
        __cordon_note("No handler comes in while the scheduler is suspended.");
    }
    suspensions++;
    __cordon_atomic_section(1);
}

int32_t xTaskResumeAll(void) {
    suspensions--;
    __cordon_atomic_section(-1);
    return FAIL;
}

/* ---- Notifications ---- */

enum action { NO_ACTION, SET_BITS, INCREMENT, OVERWRITE, WRITE_IF_TAKEN };

static void use_notification(volatile struct task *task, uint32_t index) {
    if (index >= NOTIFICATIONS) {
        __cordon_give_up(CORDON_BOUNDED, "more than 8 notifications of one task");
    }
    __cordon_kernel_use(task);
}

int32_t xTaskGenericNotify(volatile struct task *task, uint32_t index, uint32_t value, uint8_t action,
                           uint32_t *previous) {
    use_notification(task, index);
    if (previous != NULL) {
        *previous = task->values[index];
    }
    if (action == WRITE_IF_TAKEN && task->is_notified[index]) {
        return FAIL;
    }
    if (action != NO_ACTION) {
        uint32_t old = task->values[index];
        task->values[index] = action == SET_BITS ? old | value : action == INCREMENT ? old + 1 : value;
    }
    task->is_notified[index] = 1;
    WAKE_ALL(task);
    return PASS;
}

int32_t xTaskGenericNotifyFromISR(volatile struct task *task, uint32_t index, uint32_t value,
                                  uint8_t action, uint32_t *previous, int32_t *has_woken) {
    MAY_HAVE_WOKEN(has_woken);
    return xTaskGenericNotify(task, index, value, action, previous);
}

void vTaskGenericNotifyGiveFromISR(volatile struct task *task, uint32_t index, int32_t *has_woken) {
    xTaskGenericNotifyFromISR(task, index, 0, INCREMENT, NULL, has_woken);
}

uint32_t ulTaskGenericNotifyTake(uint32_t index, int32_t clears, uint32_t ticks) {
    use_notification(self, index);
    for (int is_in_time = 1; self->values[index] == 0 && is_in_time; use_notification(self, index)) {
        is_in_time = __cordon_kernel_wait(self, ticks, 0);
    }
    uint32_t value = self->values[index];
    self->values[index] = clears || value == 0 ? 0 : value - 1;
    self->is_notified[index] = 0;
    return value;
}

int32_t xTaskGenericNotifyWait(uint32_t index, uint32_t cleared_first, uint32_t cleared_last,
                               uint32_t *value, uint32_t ticks) {
    use_notification(self, index);
    self->values[index] &= self->is_notified[index] ? ~0u : ~cleared_first;
    for (int is_in_time = 1; !self->is_notified[index] && is_in_time; use_notification(self, index)) {
        is_in_time = __cordon_kernel_wait(self, ticks, 0);
    }
    if (value != NULL) {
        *value = self->values[index];
    }
    int was_notified = self->is_notified[index];
    self->values[index] &= was_notified ? ~cleared_last : ~0u;
    self->is_notified[index] = 0;
    return was_notified;
}

int32_t xTaskGenericNotifyStateClear(volatile struct task *task, uint32_t index) {
    use_notification(or_self(task), index);
    int was_notified = or_self(task)->is_notified[index];
    or_self(task)->is_notified[index] = 0;
    return was_notified;
}

/* ---- The heap ---- */

void *pvPortMalloc(size_t size) {
    void *block = size == 0 ? NULL : malloc(size);
    if (block == NULL && malloc_failed_hook != NULL) {
        malloc_failed_hook();
    }
    return block;
}

void *pvPortCalloc(size_t count, size_t size) { return calloc(count, size); }
void vPortFree(void *block) { free(block); }
size_t xPortGetFreeHeapSize(void) { return __cordon_choose("xPortGetFreeHeapSize", CORDON_UNSIGNED, 0, INT32_MAX); }
size_t xPortGetMinimumEverFreeHeapSize(void) { return xPortGetFreeHeapSize(); }
