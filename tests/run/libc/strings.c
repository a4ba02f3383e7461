// expect: native
// models: LP64 ILP32
// string.h and strings.h.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static char buffer[12];

static void dump(void)
{
    for (size_t i = 0; i < sizeof buffer; i++) {
        putchar(buffer[i] ? buffer[i] : '0');
    }
    putchar('\n');
    memset(buffer, '#', sizeof buffer);
}

static int sign(int order) { return (order > 0) - (order < 0); }
static int offset(const char *text, const void *found) {
    return found ? (const char *)found - text : -1;
}

static void copy(const char *text)
{
    strncpy(buffer, text, 5);
    dump();
    strncat(strcat(strcpy(buffer, "x"), text), text, 2);
    dump();
    printf("%d ", offset(buffer, stpncpy(stpcpy(buffer, text), text, 4)));
    dump();
    printf("%d ", offset(buffer, memccpy(buffer, text, 'c', strlen(text))));
    memmove(buffer + 1, buffer, 4);
    dump();
    char *part = strndup(text, 3), *whole = strdup(text);
    printf("%s %s %zu\n", part, whole, strnlen(text, 4));
    free(part);
    free(whole);
}

static void search(const char *a, const char *b)
{
    printf("%d %d %d %d ", sign(strcmp(a, b)), sign(strncmp(a, b, 2)), sign(strcasecmp(a, b)),
           sign(strncasecmp(a, b, 2)));
    printf("%zu %zu %d ", strspn(a, b), strcspn(a, b), offset(a, strpbrk(a, b)));
    printf("%d %d %d ", offset(a, strstr(a, b)), offset(a, strcasestr(a, b)),
           offset(a, memmem(a, strlen(a), b, strlen(b))));
    printf("%d %d %d ", offset(a, strchr(a, *b)), offset(a, strrchr(a, *b)),
           offset(a, strchrnul(a, *b)));
    printf("%d %d %d\n", offset(a, memchr(a, *b, strlen(a))), offset(a, memrchr(a, *b, strlen(a))),
           sign(memcmp(a, b, 1)));
}

int main(void)
{
    const char *texts[] = {"", "c", "cb", "abcabc", "ABC", "bca", "\xe9z"};
    dump();
    for (int i = 0; i < 7; i++) {
        copy(texts[i]);
        for (int j = 0; j < 7; j++) {
            search(texts[i], texts[j]);
        }
    }
    char list[] = ",a,,b;c,", fields[] = "a,,b";
    for (char *token = strtok(list, ",;"); token; token = strtok(NULL, ",;")) {
        printf("[%s]", token);
    }
    for (char *rest = fields; rest;) {
        printf("<%s>", strsep(&rest, ","));
    }
    return 0;
}
