/* FAULTY: false(valid-deref) */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *duplicate(const char *text) {
    char *copy = malloc(strlen(text) + (FAULTY ? 0 : 1));
    return strcpy(copy, text);
}

int main(void) {
    char name[SIZE];
    memset(name, 'a', sizeof name - 1);
    name[sizeof name - 1] = '\0';
    char *copy = duplicate(name);
    puts(copy);
    free(copy);
    return 0;
}
