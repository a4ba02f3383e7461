// expect: true
// Temporaries are used within their expression, and captured variables within their block.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct label { char text[8]; char *owned; };

static struct label label_of(char letter) { return (struct label){{letter}, NULL}; }
static struct label owner(void) { return (struct label){"", malloc(1)}; }
static size_t length(int first) { return strlen((first ? label_of('a') : label_of(0)).text); }

int main(void)
{
    size_t total = strlen(label_of('a').text) + length(1) + length(0);
    for (int i = 0; i < 2 && label_of('a').text[i]; i++)
        total += ({ strlen(label_of('b').text); });
    free((total ? owner() : label_of('a')).owned);
    for (int round = 0; round < 2; round++) {
        switch (round) {
            int count;
            void add(int step) {
                void twice(void) { count += 2 * step; }
                twice();
            }
        default:
            count = round;
            add(1);
            total += count;
        }
    }
    assert(total == 8);
    return 0;
}
