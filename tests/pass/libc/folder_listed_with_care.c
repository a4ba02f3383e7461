// expect: true
// A buffer as large as d_name holds any name.
#include <dirent.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    DIR *folder = opendir(".");
    if (folder == NULL)
        return 1;
    for (struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        char name[sizeof entry->d_name];
        if (entry->d_name[0] != '.')
            puts(strcpy(name, entry->d_name));
    }
    return closedir(folder);
}
