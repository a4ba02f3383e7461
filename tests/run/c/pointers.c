// expect: native
// models: LP64 ILP32
// Pointer arithmetic, comparisons and unaligned access.
#include <stdint.h>
#include <stdio.h>

struct __attribute__((packed)) header { char kind; uint32_t length; uint16_t check; };

int main(void)
{
    int grid[3][4];
    for (int i = 0; i < 12; i++)
        grid[i / 4][i % 4] = i;
    int (*row)[4] = grid + 2;
    int *end = *row + 4;
    unsigned back = 3;
    printf("%d %d %td %td %d\n", row[-1][1], 2[*row], end - grid[2], grid - row, *(end - back));
    void *raw = grid;
    printf("%d %d %d\n", *(int *)(raw + 8), end > *row, (char *)end - (char *)raw == sizeof grid);
    unsigned char bytes[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    struct header *header = (struct header *)bytes;
    header->length += 0x100;
    printf("%x %x %d\n", header->length, header->check, bytes[2]);
    _Alignas(64) char aligned[3];
    printf("%d %zu %zu\n", (int)((uintptr_t)aligned % 64), _Alignof(long long), sizeof(long double));
    return 0;
}
