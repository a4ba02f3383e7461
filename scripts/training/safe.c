/* The common constructs and library calls of small programs, used rightly. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    struct node *next;
    unsigned flags : 3;
    union {
        long whole;
        double real;
    } value;
};

static const char *const names[] = {"ash", "birch", "cedar"};
static struct node *list;

static int by_value(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static long sum(int count, ...)
{
    va_list numbers;
    long total = 0;
    va_start(numbers, count);
    while (count-- > 0)
        total += va_arg(numbers, int);
    va_end(numbers);
    return total;
}

static struct node make(int seed)
{
    struct node node = {list, seed & 7, {.real = seed / 2.0}};
    return node;
}

int main(void)
{
    int count = 2 + rand() % 2;
    int numbers[count];
    for (int i = 0; i < count; i++) {
        struct node *node = malloc(sizeof *node);
        *node = make(i);
        list = node;
        numbers[i] = (i * 7 ^ 5) % 4 << 1;
    }
    qsort(numbers, count, sizeof *numbers, by_value);

    char line[32];
    char *copy = calloc(8, 1);
    memset(line, 0, sizeof line);
    memcpy(copy, names[1], strlen(names[1]));
    copy = realloc(copy, 16);
    snprintf(line, sizeof line, "%s %d", strcat(copy, "es"), atoi("12"));
    if (strcmp(copy, names[0]) != 0 && isalpha((unsigned char)line[0]))
        printf("%s %ld %.1f\n", line, sum(2, numbers[0], numbers[1]), list->value.real);
    free(copy);

    while (list) {
        struct node *next = list->next;
        free(list);
        list = next;
    }
    return 0;
}
