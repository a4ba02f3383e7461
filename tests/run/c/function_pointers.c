// expect: native
// models: LP64 ILP32
// Function pointers in tables, as results and as callbacks; old-style definitions.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int operation(int, int);

static int add(int a, int b) { return a + b; }
static int multiply(int a, int b) { return a * b; }

static const struct { const char *name; operation *run; } table[] = {{"+", add}, {"*", &multiply}};

static operation *find(const char *name)
{
    return strcmp(name, table[0].name) == 0 ? table[0].run : table[1].run;
}

static int descending(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

static double old_style(letter, scale)
    char letter;
    float scale;
{
    return letter * scale;
}

int main(void)
{
    printf("%d %d %d\n", find("+")(3, 4), (**find("*"))(3, 4), find("+") == add);
    int numbers[] = {3, 9, 1, 7};
    qsort(numbers, 4, sizeof *numbers, descending);
    size_t (*length)(const char *) = strlen;
    void *erased = (void *)multiply;
    printf("%d %zu %d\n", numbers[0], length("four"), ((operation *)erased)(5, 6));
    printf("%g\n", old_style('a', 0.5));
    return 0;
}
