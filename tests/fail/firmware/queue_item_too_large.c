// expect: false(valid-deref)
// models: cortex-m4
// kind: stack-buffer-overflow
#include "rtos.h"

static QueueHandle_t readings;

static void producer(void *nothing)
{
    for (uint32_t reading = 1;;) {
        xQueueGenericSend(readings, &reading, FOR_EVER, 0);
    }
}

static void consumer(void *nothing)
{
    for (uint16_t reading;;) {
        xQueueReceive(readings, &reading, FOR_EVER); // fault
    }
}

int main(void)
{
    readings = xQueueGenericCreate(2, sizeof(uint32_t), 0);
    if (readings != NULL) {
        xTaskCreate(producer, "producer", 128, NULL, 1, NULL);
        xTaskCreate(consumer, "consumer", 128, NULL, 1, NULL);
        vTaskStartScheduler();
    }
}
