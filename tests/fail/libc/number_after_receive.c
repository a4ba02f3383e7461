// expect: false(valid-deref)
// A number that fills its buffer has no terminator, and atoi runs off the end.
#include <stdlib.h>
#include <unistd.h>

int main(void)
{
    char ended[8], full[8] = "";
    ssize_t count = read(0, ended, sizeof ended - 1);
    if (count <= 0)
        return 0;
    ended[count] = 0;
    if (atoi(ended) != -4711 && count == 7)
        return 0;
    if (read(0, full, sizeof full) < 0)
        return 0;
    return atoi(full); // fault
}
