/* The C helpers beneath Ada.Calendar, Ada.Environment_Variables and GNAT.OS_Lib. */
#include "model.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

void __gnat_timeval_to_duration(const struct timeval *time, long long *seconds,
                                long *microseconds) {
    *seconds = time->tv_sec;
    *microseconds = time->tv_usec;
}

/* Local time is UTC, as in the C library's model. */
long __gnat_invalid_tzoff = 259273;

void __gnat_localtime_tzoff(UNUSED const void *time, UNUSED const int *is_historic, long *offset) {
    __cordon_note("Local time is UTC.");
    *offset = 0;
}

void __gnat_getenv(const char *name, int *length, char **value) {
    *value = getenv(name);
    *length = *value == NULL ? 0 : (int)strlen(*value);
}

void __gnat_setenv(const char *name, const char *value) { setenv(name, value, 1); }
void __gnat_unsetenv(const char *name) { unsetenv(name); }
int __gnat_get_env_vars_case_sensitive(void) { return 1; }

int __gnat_is_absolute_path(const char *path, int length) { return length > 0 && path[0] == '/'; }

void __gnat_os_exit(int status) { exit(status); }

void __gnat_duration_to_timeval(long long seconds, long microseconds, struct timeval *time) {
    time->tv_sec = seconds;
    time->tv_usec = microseconds;
}

int __gnat_number_of_cpus(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

/* What the elaboration of GNAT.Sockets and GNAT.Directory_Operations asks about the system. */
const char __gnat_environment_char = '$';
int __gnat_minus_500ms(void) { return 0; }
void __gnat_disable_all_sigpipes(void) {}
void __gnat_reset_socket_set(fd_set *set) { memset(set, 0, sizeof *set); }

/* Ada.Directories learns from a null path which time stands for a failure. */
long long __gnat_file_time(const char *path) {
    if (path != NULL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "the time of a file");
    }
    return LLONG_MIN;
}
