// expect: false(valid-deref)
// kind: stack-buffer-overflow
// Input can be longer than its buffer.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

int main(void)
{
    char small[4];
    wchar_t wide[4];
    const char *user = getenv("USER");
    switch (rand()) {
    case 0: return fgets(small, 5, stdin) != NULL; // fault
    case 1: return fgetws(wide, 5, stdin) != NULL; // fault
    case 2: return read(0, small, 5); // fault
    case 3: return scanf("%4s", small); // fault
    case 4: return user != NULL && strcpy(small, user); // fault
    case 5: return sprintf(small, "%d", rand()); // fault
    default: return 0;
    }
}
