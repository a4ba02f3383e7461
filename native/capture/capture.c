// Loaded into every program of a build that `cordon capture` runs. Where the program is a compiler,
// it writes its working folder and its arguments, each ended by a zero byte, to a new file in the
// folder that CORDON_CAPTURE names.
#define _GNU_SOURCE
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int is_compiler(const char *path)
{
    static const char *const names[] = {
        "cc",  "*-cc",       "*gcc",   "*gcc-[0-9]*", "*clang", "*clang-[0-9]*",
        "*++", "*++-[0-9]*", "ccache", "sccache",     "distcc",
    };
    const char *slash = strrchr(path, '/');
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (fnmatch(names[i], slash ? slash + 1 : path, 0) == 0)
            return 1;
    }
    return 0;
}

// glibc hands a constructor the arguments of main.
__attribute__((constructor)) static void record(int count, char **arguments)
{
    const char *records = getenv("CORDON_CAPTURE");
    char folder[PATH_MAX], name[PATH_MAX];
    if (!records || count < 1 || !is_compiler(arguments[0]) || !getcwd(folder, sizeof folder))
        return;
    snprintf(name, sizeof name, "%s/XXXXXX", records);
    int descriptor = mkstemp(name);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file) {
        perror("cordon: cannot record a compile command");
        _exit(1);
    }
    fwrite(folder, 1, strlen(folder) + 1, file);
    for (int i = 0; i < count; i++)
        fwrite(arguments[i], 1, strlen(arguments[i]) + 1, file);
    if (fclose(file) != 0) {
        perror("cordon: cannot record a compile command");
        _exit(1);
    }
    // What a compiler starts belongs to the same command.
    unsetenv("CORDON_CAPTURE");
}
