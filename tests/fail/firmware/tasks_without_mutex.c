// expect: false(no-data-race)
// models: cortex-m4
#include "rtos.h"

static QueueHandle_t lock;
static int mode;

static void worker(void *takes_lock)
{
    for (;;) {
        if (takes_lock) {
            xQueueSemaphoreTake(lock, FOR_EVER);
        }
        mode = !mode;
        if (takes_lock) {
            xQueueGenericSend(lock, NULL, 0, 0);
        }
    }
}

int main(void)
{
    lock = xQueueCreateMutex(1);
    if (lock != NULL) {
        xTaskCreate(worker, "first", 128, &lock, 1, NULL);
#ifdef BOTH_LOCK
        xTaskCreate(worker, "second", 128, &lock, 1, NULL);
#else
        xTaskCreate(worker, "second", 128, NULL, 1, NULL);
#endif
        vTaskStartScheduler();
    }
}
