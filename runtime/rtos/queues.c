/* FreeRTOS's queues, on which its semaphores and mutexes are built, and its event groups. */
#include "kernel.h"
#include "threads/threads_model.h"

enum position { BACK, FRONT, OVERWRITE };

/* The items start at the front, so that states which differ only in their history meet. */
struct queue {
    char *items;
    uint32_t length;
    uint32_t item_size;
    uint32_t count;
    uint32_t depth; /* of a recursive mutex */
    void *holder;
    uint8_t is_mutex;
};

volatile struct queue *xQueueGenericCreate(uint32_t length, uint32_t item_size, uint8_t kind UNUSED) {
    volatile struct queue *queue = __cordon_kernel_object(sizeof *queue);
    queue->items = item_size == 0 ? NULL : __cordon_kernel_object(ARRAY_BYTES(length, item_size));
    queue->length = length;
    queue->item_size = item_size;
    return queue;
}

volatile struct queue *xQueueGenericCreateStatic(uint32_t length, uint32_t item_size, void *storage,
                                                 void *control_block, uint8_t kind) {
    __cordon_check_access(storage, item_size == 0 ? 0 : ARRAY_BYTES(length, item_size), CORDON_WRITE);
    __cordon_check_access(control_block, 1, CORDON_WRITE);
    return xQueueGenericCreate(length, item_size, kind);
}

volatile struct queue *xQueueCreateCountingSemaphore(uint32_t most, uint32_t count) {
    volatile struct queue *queue = xQueueGenericCreate(most, 0, 0);
    queue->count = count;
    return queue;
}

volatile struct queue *xQueueCreateCountingSemaphoreStatic(uint32_t most, uint32_t count, void *control_block) {
    __cordon_check_access(control_block, 1, CORDON_WRITE);
    return xQueueCreateCountingSemaphore(most, count);
}

volatile struct queue *xQueueCreateMutex(uint8_t kind UNUSED) {
    volatile struct queue *queue = xQueueCreateCountingSemaphore(1, 1);
    queue->is_mutex = 1;
    return queue;
}

volatile struct queue *xQueueCreateMutexStatic(uint8_t kind, void *control_block) {
    __cordon_check_access(control_block, 1, CORDON_WRITE);
    return xQueueCreateMutex(kind);
}

void vQueueDelete(volatile struct queue *queue) {
    __cordon_kernel_use(queue);
    __cordon_end_lifetime(queue->items);
    __cordon_end_lifetime((void *)queue);
}

/* A mutex orders only what it guards, and tells the search which accesses those are. */
static void use(volatile struct queue *queue) {
    if (queue->is_mutex) {
        __cordon_synchronise(queue, CORDON_CONTEND);
    } else {
        __cordon_kernel_use(queue);
    }
}

/* Waits while the queue has this many items, and says whether it has another number now. */
static int await_other_count(volatile struct queue *queue, uint32_t count, uint32_t ticks) {
    int is_in_time = 1;
    for (use(queue); queue->count == count && is_in_time; use(queue)) {
        is_in_time = __cordon_kernel_wait(queue, ticks, queue->is_mutex);
    }
    if (queue->is_mutex && ticks != FOR_EVER) {
        __cordon_synchronise(queue, CORDON_PROBE);
    }
    return queue->count != count;
}

int32_t xQueueGenericSend(volatile struct queue *queue, const void *item, uint32_t ticks, int32_t position) {
    size_t size = queue->item_size;
    if (position == OVERWRITE) {
        use(queue);
        queue->count = 0;
    } else if (!await_other_count(queue, queue->length, ticks)) {
        return FAIL;
    }
    if (queue->is_mutex) {
        if (queue->holder != xTaskGetCurrentTaskHandle()) {
            __cordon_crash(CORDON_ASSERTION, "a mutex is given by the task that holds it", NULL);
        }
        queue->holder = NULL;
        __cordon_synchronise(queue, CORDON_UNLOCK);
    } else if (size != 0) {
        size_t before = position == FRONT ? 0 : queue->count * size;
        __cordon_copy(queue->items + before + size, queue->items + before, queue->count * size - before);
        __cordon_copy(queue->items + before, item, size);
        use(queue);
    }
    queue->count++;
    WAKE_ALL(queue);
    return PASS;
}

int32_t xQueuePeek(volatile struct queue *queue, void *item, uint32_t ticks) {
    if (!await_other_count(queue, 0, ticks)) {
        return FAIL;
    }
    __cordon_copy(item, queue->items, queue->item_size);
    return PASS;
}

int32_t xQueueReceive(volatile struct queue *queue, void *item, uint32_t ticks) {
    if (!xQueuePeek(queue, item, ticks)) {
        return FAIL;
    }
    size_t size = queue->item_size;
    size_t rest = --queue->count * size;
    if (queue->is_mutex) {
        queue->holder = xTaskGetCurrentTaskHandle();
        __cordon_synchronise(queue, CORDON_LOCK);
    } else if (size != 0) {
        __cordon_copy(queue->items, queue->items + size, rest);
        __cordon_fill(queue->items + rest, 0, size);
        use(queue);
    }
    WAKE_ALL(queue);
    return PASS;
}

int32_t xQueueSemaphoreTake(volatile struct queue *queue, uint32_t ticks) {
    return xQueueReceive(queue, NULL, ticks);
}

int32_t xQueueTakeMutexRecursive(volatile struct queue *mutex, uint32_t ticks) {
    if (mutex->holder != xTaskGetCurrentTaskHandle() && !xQueueSemaphoreTake(mutex, ticks)) {
        return FAIL;
    }
    mutex->depth++;
    return PASS;
}

int32_t xQueueGiveMutexRecursive(volatile struct queue *mutex) {
    if (mutex->holder != xTaskGetCurrentTaskHandle()) {
        return FAIL;
    }
    return --mutex->depth != 0 ? PASS : xQueueGenericSend(mutex, NULL, 0, BACK);
}

int32_t xQueueGenericSendFromISR(volatile struct queue *queue, const void *item, int32_t *has_woken, int32_t position) {
    MAY_HAVE_WOKEN(has_woken);
    return xQueueGenericSend(queue, item, 0, position);
}

int32_t xQueueGiveFromISR(volatile struct queue *queue, int32_t *has_woken) {
    return xQueueGenericSendFromISR(queue, NULL, has_woken, BACK);
}

int32_t xQueueReceiveFromISR(volatile struct queue *queue, void *item, int32_t *has_woken) {
    MAY_HAVE_WOKEN(has_woken);
    return xQueueReceive(queue, item, 0);
}

int32_t xQueuePeekFromISR(volatile struct queue *queue, void *item) { return xQueuePeek(queue, item, 0); }

int32_t xQueueGenericReset(volatile struct queue *queue, int32_t is_new UNUSED) {
    use(queue);
    __cordon_fill(queue->items, 0, queue->count * queue->item_size);
    queue->count = 0;
    use(queue);
    WAKE_ALL(queue);
    return PASS;
}

uint32_t uxQueueMessagesWaiting(volatile struct queue *queue) {
    __cordon_kernel_use(queue);
    return queue->count;
}

uint32_t uxQueueMessagesWaitingFromISR(volatile struct queue *queue) { return uxQueueMessagesWaiting(queue); }
uint32_t uxQueueSpacesAvailable(volatile struct queue *queue) { return queue->length - uxQueueMessagesWaiting(queue); }
int32_t xQueueIsQueueEmptyFromISR(volatile struct queue *queue) { return uxQueueMessagesWaiting(queue) == 0; }
int32_t xQueueIsQueueFullFromISR(volatile struct queue *queue) { return uxQueueSpacesAvailable(queue) == 0; }

void *xQueueGetMutexHolder(volatile struct queue *mutex) {
    __cordon_synchronise(mutex, CORDON_PROBE);
    return mutex->holder;
}

void vQueueAddToRegistry(volatile struct queue *queue UNUSED, const char *name UNUSED) {}
void vQueueUnregisterQueue(volatile struct queue *queue UNUSED) {}

/* ---- Event groups ---- */

volatile uint32_t *xEventGroupCreate(void) { return __cordon_kernel_object(sizeof(uint32_t)); }

volatile uint32_t *xEventGroupCreateStatic(void *control_block) {
    __cordon_check_access(control_block, 1, CORDON_WRITE);
    return xEventGroupCreate();
}

void vEventGroupDelete(volatile uint32_t *group) {
    __cordon_kernel_use(group);
    __cordon_end_lifetime((void *)group);
}

uint32_t xEventGroupClearBits(volatile uint32_t *group, uint32_t bits) {
    __cordon_kernel_use(group);
    uint32_t before = *group;
    *group = before & ~bits;
    return before;
}

uint32_t xEventGroupSetBits(volatile uint32_t *group, uint32_t bits) {
    __cordon_kernel_use(group);
    if (__cordon_waiters(group) > 1) {
        __cordon_give_up(CORDON_UNSUPPORTED, "an event group for which several tasks wait");
    }
    WAKE_ALL(group);
    return *group |= bits;
}

int32_t xEventGroupSetBitsFromISR(volatile uint32_t *group, uint32_t bits, int32_t *has_woken) {
    MAY_HAVE_WOKEN(has_woken);
    xEventGroupSetBits(group, bits);
    return PASS;
}

void vEventGroupSetBitsCallback(volatile uint32_t *group, uint32_t bits) { xEventGroupSetBits(group, bits); }
uint32_t xEventGroupGetBitsFromISR(volatile uint32_t *group) { return xEventGroupClearBits(group, 0); }

uint32_t xEventGroupWaitBits(volatile uint32_t *group, uint32_t bits, int32_t clears, int32_t needs_all, uint32_t ticks) {
    for (int is_in_time = 1;; is_in_time = __cordon_kernel_wait(group, ticks, 0)) {
        uint32_t set = xEventGroupClearBits(group, 0);
        if (needs_all ? (set & bits) == bits : (set & bits) != 0) {
            return xEventGroupClearBits(group, clears ? bits : 0);
        }
        if (!is_in_time) {
            return set;
        }
    }
}
