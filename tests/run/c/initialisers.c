// expect: native
// models: LP64 ILP32
// Designated, partial and nested initialisers, address constants and compound literals.
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

struct node { int value; struct node *next; char label[4]; };
struct tail { int count; short items[]; };

static int grid[3][4] = {[1] = {1, 2}, [2][3] = 9};
static int ranges[10] = {[2 ... 5] = 7, 8};
static struct node ring[2] = {{1, &ring[1], "abcd"}, {.next = ring, .label = "z", .value = 2}};
static int *middle = &grid[1][1];
static const char *suffix = "prefix" + 3;
static int *literal = (int[]){4, 5, 6};
static struct tail tail = {2, {10, 20}};
static uintptr_t address = (uintptr_t)&ranges[6];
static const wchar_t wide[] = L"w\u00e9";

static int count(void)
{
    static int calls = 10;
    return calls++;
}

int main(void)
{
    printf("%d %d %d %d\n", grid[2][3], ranges[5], *(int *)address, *middle);
    printf("%d %.4s %s %d %d\n", ring->next->next->value, ring->label, suffix, literal[2], tail.items[1]);
    printf("%zu %x %x %zu\n", sizeof wide, (unsigned)wide[1], u"\u20ac"[0], sizeof u8"\u20ac");
    for (int turn = 0; turn < 2; turn++) {
        int local[40] = {turn, [30] = count()};
        struct node *node = &(struct node){.value = local[30], .next = &(struct node){turn}};
        char text[8] = "hi";
        printf("%d %d %d %d\n", local[1], node->value, node->next->value, text[7]);
        local[1] = text[7] = 5;
    }
    return 0;
}
