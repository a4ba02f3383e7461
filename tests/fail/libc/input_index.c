// expect: false(valid-deref)
// kind: stack-buffer-overflow
// An index can come from any kind of input.
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

int main(void)
{
    int table[10] = {0}, index = 0;
    char text[8] = "";
    switch (rand()) {
    case 0:
        scanf("%d", &index);
        return index == 77 ? table[index] : 0; // fault
    case 1:
        index = fgets(text, sizeof text, stdin) ? atoi(text) : 0;
        return index == -12 ? table[index] : 0; // fault
    case 2:
        recv(socket(AF_INET, SOCK_STREAM, 0), text, sizeof text - 1, 0);
        sscanf(text, "%d", &index);
        return index == 345 ? table[index] : 0; // fault
    default:
        return 0;
    }
}
