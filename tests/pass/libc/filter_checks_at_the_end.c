// expect: true
// A filter over any number of lines, which checks for errors at the end.
#include <stdio.h>

int main(void)
{
    char line[32];
    while (fgets(line, sizeof line, stdin) != NULL)
        fputs(line, stdout);
    return ferror(stdin) || fflush(stdout) != 0;
}
