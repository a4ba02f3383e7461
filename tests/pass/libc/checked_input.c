// expect: true
// models: LP64 ILP32
// Guarded uses of numbers from input are proved safe.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int table[10] = {0}, index = -1;
    char line[14];
    if (rand() % 2) {
        scanf("%d", &index);
    } else if (fgets(line, sizeof line, stdin) != NULL) {
        index = atoi(line);
    }
    if (index >= 0 && index < 10) {
        printf("%d %5x %f\n", table[index], index, index / 2.0);
    }
    return 0;
}
