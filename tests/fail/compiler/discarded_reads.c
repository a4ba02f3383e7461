// expect: false(valid-deref)
// entry: bare cast member pure_call arm empty_if comma beyond_constant member_offset
// GCC drops or folds each of these accesses even at -O0.
#include <string.h>

struct pair {
    int items[2];
    int count;
};

static const int table[2] = {1, 2};
int *number;
char *text;
struct pair *pair;
int sink = 1;

void bare(void) { *number; }                          // fault
void cast(void) { (void)*number; }                    // fault
void member(void) { pair->count; }                    // fault
void pure_call(void) { strlen(text); }                // fault
void arm(void) { if (sink) *number; }                 // fault
void empty_if(void) { if (*number) {} }               // fault
void comma(void) { sink = (*number, 3); }             // fault
void beyond_constant(void) { sink = table[2]; }       // fault

void member_offset(void) {
    struct pair local = {{0, 0}, 0};
    *(local.items + 2) = 1; // fault
}
