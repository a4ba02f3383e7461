// expect: false(valid-deref)
// entry: stack_top
// Only an inline function of the header leads to the state in which the library fails.
#include "inline_push.h"

void stack_init(struct stack *stack) { *stack = (struct stack){0}; }

int stack_top(const struct stack *stack)
{
    return stack->count > 0 ? stack->items[stack->count - 1] : 0; // fault
}
