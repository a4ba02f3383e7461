// Words of any length are cut to fit their buffer.
// twin 1: stack-buffer-overflow on 400*"a" 1*" "
#include "proofs.h"

int main(void)
{
    char word[400];
    size_t length = 0;
    for (int c; (c = getchar()) != EOF;) {
        if (c == ' ') {
            word[length] = 0;
            length = 0;
        } else if (length < sizeof word - 1 + (TWIN == 1)) {
            word[length++] = c;
        }
    }
    return 0;
}
