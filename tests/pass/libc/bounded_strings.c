// expect: true
// Bounded copies of text of any length are proved safe.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

int main(void)
{
    char line[16], copy[6] = "";
    const char *home = getenv("HOME");
    assert(home == getenv("HOME"));
    if (home != NULL) {
        strncat(copy, home, sizeof copy - 1);
        snprintf(line, sizeof line, "%s/%s", home, copy);
    }
    if (fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        free(strdup(line));
        puts(strcmp(line, "quit") == 0 ? "bye" : line);
    }
    return 0;
}
