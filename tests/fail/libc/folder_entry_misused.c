// expect: false(valid-deref)
// kind: stack-buffer-overflow use-after-free
// A name in a folder has up to 255 characters, and its entry ends with closedir().
#include <dirent.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    DIR *folder = opendir(".");
    if (folder == NULL)
        return 1;
    struct dirent *entry = readdir(folder);
    char name[32];
    if (entry != NULL && getchar() == '1')
        strcpy(name, entry->d_name); // fault
    closedir(folder);
    return entry != NULL && entry->d_name[0] == '.'; // fault
}
