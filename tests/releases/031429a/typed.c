// A fuzzed entry point that takes a struct, a string and standard input.
#include <stdio.h>
#include <string.h>

struct request { int code; short slot; };

int handle(const struct request *request, const char *verb)
{
    static int slots[8];
    if (request->code == 90210 && strcmp(verb, "get") == 0 && getchar() == '!')
        return slots[request->slot];
    return 0;
}
