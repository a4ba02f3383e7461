// expect: false(valid-deref)
// kind: member-overflow
// Member bounds survive being stored and loaded.

struct line { char text[4]; char flags[4]; };

static struct line line;
static char *cursor;

int main(void)
{
    cursor = line.text;
    for (int i = 0; i < 5; i++)
        *cursor++ = 'x'; // fault
    return 0;
}
