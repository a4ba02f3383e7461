#include <stdio.h>

__attribute__((constructor)) static void later_file(int argc) { printf("later file %d\n", argc); }
__attribute__((destructor)) static void later_file_ends(void) { puts("later file ends"); }
