// Each function has a fault that only a certain input from outside reaches.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

int sensor(void);

static int table[4];

int from_stdin(void)
{
    int number;
    return getchar() == 0xe9 && scanf("%d", &number) == 1 && number == 12 ? table[number] : 0;
}

int from_file(void)
{
    FILE *file = fopen("settings.ini", "r");
    if (!file)
        return 0;
    int first = fgetc(file), second = fgetc(file);
    fclose(file);
    return first == '[' && second == 0 ? table[first] : 0;
}

int from_missing_file(void)
{
    return fclose(fopen("absent.txt", "r"));
}

void from_environment(void)
{
    char copy[3];
    const char *mode = getenv("MODE");
    if (mode && mode[0] == 'x')
        strcpy(copy, mode);
}

int from_socket(void)
{
    int peer = socket(AF_INET, SOCK_STREAM, 0);
    unsigned char head[2], body[1];
    if (recv(peer, head, 2, 0) == 2 && head[0] == 0x7f && recv(peer, body, 1, 0) == 1)
        return table[body[0] & head[1]];
    return 0;
}

int from_rand(void)
{
    return rand() == 3 && rand() == 40 ? table[4] : 0;
}

int from_stub(void)
{
    return sensor() == -412 ? table[-1] : 0;
}

void from_allocation(void)
{
    char *first = malloc(1), *second = malloc(1);
    if (first)
        *second = 0;
    free(first);
    free(second);
}
