// expect: native
// models: LP64 ILP32
// Structs are copied when passed, returned and assigned, also onto their own source.
#include <stdio.h>

struct empty {};
struct small { char a, b, c; };
struct large { struct small inner[2]; double weight; const char *name; long tail[6]; };

static struct small rotate(struct small s)
{
    return (struct small){s.b, s.c, s.a};
}

static struct large grow(struct large l, struct empty nothing, int turns)
{
    l.inner[1] = rotate(l.inner[1]);
    l.tail[turns] += turns;
    return turns ? grow(l, nothing, turns - 1) : l;
}

static struct large swapped(const struct large *from)
{
    struct large result = {.name = "swapped"};
    result.inner[0] = from->inner[1];
    result.inner[1] = from->inner[0];
    return result;
}

int main(void)
{
    struct large first = {{{1, 2, 3}, {4, 5, 6}}, 0.5, "first"}, second, third;
    third = second = grow(first, (struct empty){}, 4);
    printf("%d %d %ld %ld %s\n", first.inner[1].a, third.inner[1].a, first.tail[3], second.tail[3], third.name);
    first = swapped(&first);
    first.inner[0] = rotate(first.inner[0]);
    printf("%d %d %d\n", first.inner[0].a, first.inner[1].a, (first.weight ? first : second).inner[1].c);
    struct small s = {7, 8, 9};
    s = (struct small){s.c, s.a, s.b};
    printf("%d %d %d %d\n", s.a, s.b, s.c, rotate(rotate(s)).a);
    return 0;
}
