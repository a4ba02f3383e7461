#include <stddef.h>

struct stack { int items[4]; size_t count; };

void stack_init(struct stack *stack);
int stack_top(const struct stack *stack);

static inline void stack_push(struct stack *stack, int item)
{
    if (stack->count < 4)
        stack->items[stack->count] = item;
    stack->count++;
}
