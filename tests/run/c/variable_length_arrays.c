// expect: native
// models: LP64 ILP32
// Variable-length arrays, as locals, parameters and pointed-to types, and alloca.
#include <alloca.h>
#include <stdio.h>
#include <string.h>

static int trace(int size, int matrix[size][size])
{
    int sum = 0;
    for (int i = 0; i < size; i++)
        sum += matrix[i][i];
    return sum;
}

int main(void)
{
    char *kept[4];
    for (int size = 1; size <= 4; size++) {
        int matrix[size][size];
        typedef int row[size];
        for (row *r = matrix; r < matrix + size; r++)
            for (int column = 0; column < size; column++)
                (*r)[column] = (int)(r - matrix) * 10 + column;
        printf("%zu %zu %d\n", sizeof matrix, sizeof(row), trace(size, matrix));
    }
    for (int i = 0; i < 4; i++) {
        kept[i] = alloca(i + 2);
        memset(kept[i], 'a' + i, i + 1);
        kept[i][i + 1] = '\0';
    }
    for (int i = 0; i < 4; i++)
        puts(kept[i]);
    return 0;
}
