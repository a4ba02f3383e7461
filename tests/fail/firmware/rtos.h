/* The declarations that FreeRTOS's headers give. */
#include <stddef.h>
#include <stdint.h>

typedef struct QueueDefinition *QueueHandle_t;
typedef struct tskTaskControlBlock *TaskHandle_t;

long xTaskCreate(void (*code)(void *), const char *name, uint16_t words, void *parameter, unsigned long priority,
                 TaskHandle_t *created);
void vTaskStartScheduler(void);
void vTaskDelete(TaskHandle_t task);
QueueHandle_t xQueueGenericCreate(unsigned long length, unsigned long item_size, uint8_t kind);
QueueHandle_t xQueueCreateMutex(uint8_t kind);
long xQueueGenericSend(QueueHandle_t queue, const void *item, uint32_t ticks, long position);
long xQueueReceive(QueueHandle_t queue, void *item, uint32_t ticks);
long xQueueSemaphoreTake(QueueHandle_t queue, uint32_t ticks);
void *pvPortMalloc(size_t size);
void vPortFree(void *block);

#define FOR_EVER UINT32_MAX
