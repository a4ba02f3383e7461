#include "orphan.h"

#include "gcc.h"

#include <sys/time.h>

static const char *owner_process;

static void look_for_owner(int) {
    int saved = errno;
    if (access(owner_process, F_OK) != 0 && errno == ENOENT) {
        _exit(1);
    }
    errno = saved;
}

void end_when_orphaned() {
    owner_process = getenv("CORDON_PROCESS");
    // A compiler in a container of its own cannot see the process.
    if (!owner_process || access(owner_process, F_OK) != 0) {
        return;
    }
    struct sigaction action = {};
    action.sa_handler = look_for_owner;
    action.sa_flags = SA_RESTART;
    const timeval pause = {0, 200000};
    const itimerval timer = {pause, pause};
    sigaction(SIGALRM, &action, nullptr);
    setitimer(ITIMER_REAL, &timer, nullptr);
}
