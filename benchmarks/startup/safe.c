/* No input and no fault. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    const char *word = "cordon";
    size_t length = strlen(word);
    char *reversed = malloc(length + 1);
    for (size_t i = 0; i < length; i++)
        reversed[i] = word[length - 1 - i];
    reversed[length] = '\0';
    printf("%s\n", reversed);
    free(reversed);
    return 0;
}
