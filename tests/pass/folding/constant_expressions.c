// expect: true
// What must be constant stays constant, and what is not evaluated reads nothing.
#include <assert.h>
#include <stddef.h>

struct pair { int first; char second[4]; };

static const int base = 5;
static struct pair pair;

int main(int count, char **words)
{
    static int next = base + 1, letter = "abc"[1] + 1;
    static char *second = pair.second + 2;
    static long distance = (char *)&pair.second - (char *)&pair;
    enum { WIDTH = 0 && 1 / 0 ? 1 : sizeof(count + 1) * 2 };
    int table[WIDTH + 1] = {[WIDTH - 1] = 1};
    int *none = NULL;
    _Static_assert(sizeof(*none * 0) == sizeof(int), "");
    __typeof__(*none + 1L) wide = __builtin_constant_p(*none + 1) + !__builtin_constant_p(2 * 3);
    switch (WIDTH) {
    case 1 ? 2 * 4 : 1 / 0:
    case offsetof(struct pair, second[1]):
        break;
    default:
        assert(0);
    }
    assert(next == 6 && letter == 'c' && second == &pair.second[2] && distance == 4);
    assert(table[7] == 1 && wide == 0);
    return (0 && *none) + (1 ? 0 : *none) + _Generic(*none - *none, int: 0);
}
