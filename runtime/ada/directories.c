/* The C helpers beneath Ada.Directories and GNAT.Directory_Operations, and searching a path. */
#include "model.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int __gnat_is_regular_file(const char *path);
int __gnat_is_executable_file(const char *path);

const char __gnat_environment_char = '$';

/* Ada.Directories.Case_Sensitive. */
int __gnat_name_case_equivalence(void) { return 1; }
int __gnat_is_absolute_path(const char *path, int length) { return length > 0 && path[0] == '/'; }

int __gnat_mkdir(const char *path) { return mkdir(path, 0777); }
int __gnat_rmdir(const char *path) { return rmdir(path); }
int __gnat_chdir(const char *path) { return chdir(path); }
DIR *__gnat_opendir(const char *path) { return opendir(path); }
int __gnat_closedir(DIR *folder) { return closedir(folder); }
int __gnat_readdir_is_thread_safe(void) { return 0; }

char *__gnat_readdir(DIR *folder, char *name, int *length) {
    const struct dirent *entry = readdir(folder);
    if (entry == NULL) {
        return NULL;
    }
    *length = LENGTH_OF(entry->d_name);
    return strcpy(name, entry->d_name);
}

/* The path ends in a slash. `length` gives the room, and becomes zero on a failure. */
void __gnat_get_current_dir(char *path, int *length) {
    *length = getcwd(path, *length) == NULL ? 0 : LENGTH_OF(path);
    if (*length > 0 && path[*length - 1] != '/') {
        strcpy(path + (*length)++, "/");
    }
}

/* A heap block with the path of a file in a folder. An empty name stands for the working folder. */
static char *path_in(const char *folder, size_t length, const char *name) {
    char *path = __cordon_allocate(length + sizeof "./" + LENGTH_OF(name), CORDON_HEAP);
    __cordon_copy(path, folder, length);
    const char *separator = length == 0 ? "./" : folder[length - 1] == '/' ? "" : "/";
    strcat(strcpy(path + length, separator), name);
    return path;
}

/* A heap block with the first suitable path, or null. Colons separate the folders. */
static char *locate(const char *name, const char *folders, int (*is_suitable)(const char *)) {
    if (strchr(name, '"') != NULL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a search for a file name in quotes");
    }
    if (strchr(name, '/') != NULL && is_suitable(name)) {
        return __cordon_duplicate(name, NARROW, SIZE_MAX);
    }
    if (name[0] == '\0' || name[0] == '/' || folders == NULL) {
        return NULL;
    }
    for (const char *folder = folders;; folder++) {
        size_t length = __cordon_find(folder, NARROW, SIZE_MAX, ':', '\0');
        char *path = path_in(folder, length, name);
        if (is_suitable(path)) {
            return path;
        }
        __cordon_release(path);
        folder += length;
        if (*folder == '\0') {
            return NULL;
        }
    }
}

char *__gnat_locate_regular_file(const char *name, const char *folders) {
    return locate(name, folders, __gnat_is_regular_file);
}

char *__gnat_locate_exec_on_path(const char *name) {
    const char *folders = getenv("PATH");
    return locate(name, folders == NULL ? "" : folders, __gnat_is_executable_file);
}
