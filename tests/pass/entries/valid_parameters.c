// expect: true
// options: --all-entries
// models: LP64 ILP32
// Every argument is valid for its type; the callee may free or keep what it is given, and what it
// returns is not lost.
#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>

enum level { LOW = -1, HIGH = 7 };

struct flags {
    unsigned mode : 3;
    int : 2;
    int trim : 4;
    enum level level;
    bool ready;
};

void scalars(bool flag, enum level level, double any)
{
    assert(*(unsigned char *)&flag <= 1 && (level == LOW || level == HIGH) && (any != 1 || any > 0));
}

int by_value(struct flags flags)
{
    assert(flags.level == LOW || flags.level == HIGH);
    return flags.mode + flags.trim;
}

int declared_sizes(const int corners[4], unsigned char n, const char bytes[n])
{
    return corners[3] + (n > 0 ? bytes[n - 1] : 0);
}

void takes_over(struct flags *flags)
{
    free(flags);
}

int *hands_out(int **second)
{
    *second = malloc(sizeof **second);
    return malloc(sizeof(int));
}

int calls_back(int (*ask)(int))
{
    return ask(1) > 0;
}
