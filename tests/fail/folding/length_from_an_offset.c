// expect: false(valid-deref)
// The length of a constant string is read from an offset past its end. As a constant it still works.
int rand(void);

static const char text[] = "abc";
static char marks[__builtin_strlen("xy")];

int main(void)
{
    return marks[1] + (__builtin_strlen(text + (rand() & 7)) > 9); // fault
}
