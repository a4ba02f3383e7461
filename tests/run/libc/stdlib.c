// expect: native
// boards: powerpc
// models: LP64 ILP32
// Sorting, arithmetic, allocation, the environment, random numbers and exit handlers.
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int by_tens(const void *left, const void *right)
{
    return *(const int *)left / 10 - *(const int *)right / 10;
}

static void first(void) { puts("registered first"); }
static void second(void) { puts("registered second"); }
static void on_signal(int number) { printf("signal %d\n", number); }

int main(void)
{
    int numbers[21], key = 50;
    printf("%d\n", rand());
    srand(4000000000u);
    for (int i = 0; i < 21; i++) {
        numbers[i] = rand() % 100;
    }
    qsort(numbers, 21, sizeof *numbers, by_tens);
    for (int i = 0; i < 21; i++) {
        printf("%d ", numbers[i]);
    }
    int *found = bsearch(&key, numbers, 21, sizeof key, by_tens);
    printf("%d\n", found ? (int)(found - numbers) : -1);
    printf("%d %lld %d %d\n", abs(-key), llabs(-key), div(-key, 7).quot, div(-key, 7).rem);

    size_t huge = SIZE_MAX - key;
    int *block = realloc(calloc(2, sizeof *block), 64);
    printf("%d %d %d %d\n", block[1], !calloc(huge, 4), !malloc(huge),
           !reallocarray(block, huge, 4));
    printf("%d\n", realloc(block, 0) == NULL);
    void *aligned;
    printf("%d ", posix_memalign(&aligned, 3, 8));
    printf("%d ", posix_memalign(&aligned, 64, 8));
    printf("%d\n", (int)((uintptr_t)aligned % 64));
    free(aligned);

    printf("%d ", getenv("CORDON_TEST_SETTING") == NULL);
    setenv("CORDON_TEST_SETTING", "one", 0);
    setenv("CORDON_TEST_SETTING", "two", 0);
    puts(getenv("CORDON_TEST_SETTING"));
    putenv("CORDON_TEST_SETTING=three");
    puts(getenv("CORDON_TEST_SETTING"));

    signal(SIGUSR1, on_signal);
    raise(SIGUSR1);
    atexit(first);
    atexit(second);
    static jmp_buf target;
    if (setjmp(target) != 1) {
        longjmp(target, 0);
    }
    exit(7);
}
