#include <stdbool.h>

bool is_odd(int n) { return n & 1; }

void tell(int n, void (*to)(bool)) { to(is_odd(n)); }
