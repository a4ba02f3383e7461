// expect: native
// boards: powerpc
// models: LP64 ILP32
// Mixed ways of reading standard input leave off at the right places.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int number;
    while (scanf("%d", &number) == 1) {
        printf("%d,", number);
    }
    char word[8], line[6];
    double real;
    printf("%d ", scanf("%7s%lf", word, &real));
    printf("%s %g %d\n", word, real, getchar());
    ungetc('!', stdin);
    for (int i = 0; i < 3; i++) {
        printf("[%s]", fgets(line, sizeof line, stdin));
    }
    printf("[%s]", fgets(line, 1, stdin));
    printf("%zu %.4s\n", fread(word, 2, 2, stdin), word);

    char *grown = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&grown, &capacity, stdin)) >= 0;) {
        printf("%zd %s", length, grown);
    }
    free(grown);
    printf("%d %d %d %d\n", feof(stdin), ferror(stdin), getchar(), scanf("%d", &number));
    return 0;
}
