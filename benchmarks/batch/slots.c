/* FAULTY: false(valid-free) */
#include <stdio.h>
#include <stdlib.h>

static int *slots[SIZE];

static void release(int slot) {
    free(slots[slot]);
    if (!FAULTY) {
        slots[slot] = NULL;
    }
}

int main(void) {
    int slot = rand() % 2 ? 1 : SIZE - 1;
    slots[slot] = calloc(SIZE, sizeof(int));
    printf("%d\n", slots[slot][SIZE - 1]);
    release(slot);
    for (slot = 0; slot < SIZE; slot++) {
        release(slot);
    }
    return 0;
}
