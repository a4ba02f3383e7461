// One line is read, and its last byte is looked at.
// twin 1: heap-buffer-overflow on 5000*"a"
#include "proofs.h"

int main(void)
{
    char *line = NULL;
    size_t room = 0;
    long length = getline(&line, &room, stdin);
    int is_ended = length > 0 && line[length + (TWIN == 1 && length > 4000)] == 0;
    free(line);
    return is_ended;
}
