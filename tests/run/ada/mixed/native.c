#include <ctype.h>
#include <string.h>

struct extent {
    int width, height;
};

int product(struct extent area);

size_t shout(char *text) {
    for (char *letter = text; *letter; letter++) {
        *letter = (char)toupper(*letter);
    }
    return strlen(text);
}

double weigh(struct extent area, int *total) {
    *total = product(area);
    return *total * 2.2;
}
