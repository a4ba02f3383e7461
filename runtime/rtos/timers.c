/* FreeRTOS's software timers. One task calls the callback of any active timer at any time. */
#include "kernel.h"
#include "threads/threads_model.h"

/* A command from a handler has a number that is larger by FROM_HANDLER. */
enum command { START = 1, RESET, STOP, CHANGE_PERIOD, DELETE, FROM_HANDLER = DELETE };

struct timer {
    volatile struct timer *older;
    void (*callback)(volatile struct timer *);
    void *identifier;
    const char *name;
    uint32_t period;
    uint8_t repeats;
    uint8_t is_active;
};

static volatile struct timer *volatile newest;
static volatile int has_service;

static void serve(void *nothing UNUSED) {
    for (;;) {
        uint32_t soonest = FOR_EVER;
        __cordon_kernel_use(&newest);
        for (volatile struct timer *timer = newest; timer != NULL; timer = timer->older) {
            soonest = timer->is_active ? 1 : soonest;
        }
        __cordon_kernel_wait(&newest, soonest, 0);
        for (volatile struct timer *timer = newest; timer != NULL; timer = timer->older) {
            __cordon_kernel_use(&newest);
            if (timer->is_active && __cordon_choose(timer->name, CORDON_INTERRUPT, 0, 1)) {
                timer->is_active = timer->repeats;
                timer->callback(timer);
            }
        }
    }
}

volatile struct timer *xTimerCreate(const char *name, uint32_t period, int32_t repeats, void *identifier,
                                    void (*callback)(volatile struct timer *)) {
    volatile struct timer *timer = __cordon_kernel_object(sizeof *timer);
    __cordon_kernel_use(&newest);
    timer->older = newest;
    timer->callback = callback;
    timer->identifier = identifier;
    timer->name = name != NULL ? name : "a timer";
    timer->period = period;
    timer->repeats = repeats != 0;
    newest = timer;
    if (!has_service) {
        has_service = 1;
        xTaskCreate(serve, "timers", 0, NULL, 0, NULL);
    }
    return timer;
}

volatile struct timer *xTimerCreateStatic(const char *name, uint32_t period, int32_t repeats, void *identifier,
                                          void (*callback)(volatile struct timer *), void *control_block) {
    __cordon_check_access(control_block, 1, CORDON_WRITE);
    return xTimerCreate(name, period, repeats, identifier, callback);
}

static void unlink_timer(volatile struct timer *timer) {
    volatile struct timer *volatile *place = &newest;
    while (*place != timer) {
        place = &(*place)->older;
    }
    *place = timer->older;
}

int32_t xTimerGenericCommand(volatile struct timer *timer, int32_t number, uint32_t value, int32_t *has_woken,
                             uint32_t ticks UNUSED) {
    enum command command = number > FROM_HANDLER ? number - FROM_HANDLER : number;
    __cordon_kernel_use(&newest);
    MAY_HAVE_WOKEN(has_woken);
    timer->is_active = command != STOP && command != DELETE;
    timer->period = command == CHANGE_PERIOD ? value : timer->period;
    if (command == DELETE) {
        unlink_timer(timer);
    }
    WAKE_ALL(&newest);
    return PASS;
}

int32_t xTimerGenericCommandFromTask(volatile struct timer *timer, int32_t number, uint32_t value, int32_t *has_woken, uint32_t ticks) {
    return xTimerGenericCommand(timer, number, value, has_woken, ticks);
}

int32_t xTimerGenericCommandFromISR(volatile struct timer *timer, int32_t number, uint32_t value, int32_t *has_woken, uint32_t ticks) {
    return xTimerGenericCommand(timer, number, value, has_woken, ticks);
}

int32_t xTimerIsTimerActive(volatile struct timer *timer) {
    __cordon_kernel_use(&newest);
    return timer->is_active;
}

void *pvTimerGetTimerID(volatile struct timer *timer) {
    __cordon_kernel_use(&newest);
    return timer->identifier;
}

void vTimerSetTimerID(volatile struct timer *timer, void *identifier) {
    __cordon_kernel_use(&newest);
    timer->identifier = identifier;
}

uint32_t xTimerGetPeriod(volatile struct timer *timer) { return timer->period; }
const char *pcTimerGetName(volatile struct timer *timer) { return timer->name; }
