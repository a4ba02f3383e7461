/* Users. Any of them may be missing, and its strings are input. */
#include "model.h"

#include <errno.h>
#include <limits.h>
#include <pwd.h>
#include <unistd.h>

#define ANY_TEXT(name) __cordon_input_object(name, CORDON_TEXT, NULL)
#define ANY_NUMBER(label) __cordon_choose(label, CORDON_UNSIGNED, 0, UINT32_MAX - 1)

/* Each search overwrites the result of the one before. */
static struct passwd *find_user(const char *name, uid_t number) {
    static struct passwd user = {.pw_passwd = "x"};
    user.pw_name = name == NULL ? ANY_TEXT("pw_name") : __cordon_join(name, "");
    user.pw_uid = name == NULL ? number : ANY_NUMBER("pw_uid");
    user.pw_gid = ANY_NUMBER("pw_gid");
    user.pw_gecos = ANY_TEXT("pw_gecos");
    user.pw_dir = ANY_TEXT("pw_dir");
    user.pw_shell = ANY_TEXT("pw_shell");
    return &user;
}

struct passwd *getpwuid(uid_t number) {
    return __cordon_may_fail("getpwuid", ENOENT) ? NULL : find_user(NULL, number);
}

struct passwd *getpwnam(const char *name) {
    __cordon_observe_text(name);
    return __cordon_may_fail("getpwnam", ENOENT) ? NULL : find_user(name, 0);
}

char *getlogin(void) {
    static char name[LOGIN_NAME_MAX];
    if (__cordon_may_fail("getlogin", ENXIO)) {
        return NULL;
    }
    __cordon_input_text("login", name, sizeof name);
    return name;
}
