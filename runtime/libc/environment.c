/* Environment variables. Each is decided when it is first asked for: absent, or any text. */
#include "model.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct variable {
    struct variable *next;
    char *name;
    char *value; /* null if absent */
};

static struct variable *variables;

/* The strings given to putenv() are the environment itself: each search reads them anew, and a
 * change to one changes its name or its value. */
static struct setting {
    struct setting *next;
    char *text;
} *settings;

/* Whether every variable that exists is known. */
static int is_complete;

static struct setting **link_to_setting(const char *name, size_t length) {
    struct setting **link = &settings;
    while (*link != NULL &&
           (strncmp((*link)->text, name, length) != 0 || (*link)->text[length] != '=')) {
        link = &(*link)->next;
    }
    return link;
}

static struct variable *known_variable(const char *name) {
    struct variable *variable = variables;
    while (variable != NULL && strcmp(variable->name, name) != 0) {
        variable = variable->next;
    }
    return variable;
}

static char *set_variable(const char *name, char *value) {
    struct setting **link = link_to_setting(name, LENGTH_OF(name));
    if (*link != NULL) {
        struct setting *replaced = *link;
        *link = replaced->next;
        __cordon_end_lifetime(replaced);
    }
    struct variable *variable = known_variable(name);
    if (variable == NULL) {
        variable = __cordon_allocate(sizeof *variable, CORDON_LIBRARY);
        variable->name = __cordon_join(name, "");
        variable->next = variables;
        variables = variable;
    }
    return variable->value = value;
}

char *getenv(const char *name) {
    if (__cordon_is_symbolic_text(name)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "an environment variable whose name is input");
    }
    size_t length = LENGTH_OF(name);
    const struct setting *setting = *link_to_setting(name, length);
    if (setting != NULL) {
        return setting->text + length + 1;
    }
    struct variable *variable = known_variable(name);
    if (variable != NULL) {
        return variable->value;
    }
    if (length == 0 || is_complete || !__cordon_choose("getenv", CORDON_UNSIGNED, 0, 1)) {
        return set_variable(name, NULL);
    }
    char *input = __cordon_join("env:", name);
    char *value = __cordon_input_object(input, CORDON_TEXT, NULL);
    __cordon_end_lifetime(input);
    return set_variable(name, value);
}

char *secure_getenv(const char *name) { return getenv(name); }

static int is_valid_name(const char *name) {
    return name != NULL && *name != '\0' && strchr(name, '=') == NULL;
}

int setenv(const char *name, const char *value, int overwrite) {
    if (!is_valid_name(name)) {
        return __cordon_fail(EINVAL);
    }
    if (overwrite || getenv(name) == NULL) {
        set_variable(name, __cordon_join(value, ""));
    }
    return 0;
}

int unsetenv(const char *name) {
    if (!is_valid_name(name)) {
        return __cordon_fail(EINVAL);
    }
    set_variable(name, NULL);
    return 0;
}

int putenv(char *setting) {
    char *equals = strchr(setting, '=');
    if (equals == NULL) {
        return unsetenv(setting);
    }
    size_t length = equals - setting;
    char *name = __cordon_allocate(length + 1, CORDON_FRAME);
    __cordon_copy(name, setting, length);
    name[length] = '\0';
    set_variable(name, NULL);
    struct setting *kept = __cordon_allocate(sizeof *kept, CORDON_LIBRARY);
    kept->text = setting;
    *link_to_setting(name, length) = kept;
    return 0;
}

int clearenv(void) {
    for (struct variable *variable = variables; variable != NULL; variable = variable->next) {
        variable->value = NULL;
    }
    while (settings != NULL) {
        struct setting *dropped = settings;
        settings = dropped->next;
        __cordon_end_lifetime(dropped);
    }
    is_complete = 1;
    return 0;
}

static void visit_texts(variable_visitor *visit, const char *name, const char *value,
                        void *context) {
    visit(name, LENGTH_OF(name), value, LENGTH_OF(value), context);
}

static void visit_known(variable_visitor *visit, void *context) {
    for (struct variable *variable = variables; variable != NULL; variable = variable->next) {
        if (variable->value != NULL) {
            visit_texts(visit, variable->name, variable->value, context);
        }
    }
    for (const struct setting *setting = settings; setting != NULL; setting = setting->next) {
        size_t length = strcspn(setting->text, "=");
        char *name = __cordon_allocate(length + 1, CORDON_LIBRARY);
        __cordon_copy(name, setting->text, length);
        visit_texts(visit, name, setting->text + length + (setting->text[length] == '='), context);
        __cordon_end_lifetime(name);
    }
}

/* Takes any text, and gives in its place a name that no variable has. */
static char *unused_name(char *name) {
    name[strcspn(name, "=")] = '\0';
    while (known_variable(name) != NULL) {
        char *longer = __cordon_join(name, "_");
        __cordon_end_lifetime(name);
        name = longer;
    }
    return name;
}

/* A symbolic run forgets each variable at once, so that its paths can meet. There a name may be one
 * that came before, or hold an equals sign, which errs towards more. */
static void visit_another(variable_visitor *visit, void *context) {
    size_t name_length, value_length;
    char *name = __cordon_input_object("variable name", CORDON_TEXT, &name_length);
    char *value = __cordon_input_object("variable value", CORDON_TEXT, &value_length);
    if (IS_SYMBOLIC_RUN()) {
        visit(name, name_length, value, value_length, context);
        __cordon_end_lifetime(value);
    } else {
        name = unused_name(name);
        visit_texts(visit, name, set_variable(name, value), context);
    }
    __cordon_end_lifetime(name);
}

void __cordon_walk_environment(variable_visitor *visit, void *context) {
    static int has_forgotten;
    if (has_forgotten) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a second walk through the environment");
    }
    visit_known(visit, context);
    int has_more = 0;
    while (!is_complete && __cordon_choose("another variable", CORDON_UNSIGNED, 0, 1)) {
        has_more = 1;
        visit_another(visit, context);
    }
    has_forgotten = has_more && IS_SYMBOLIC_RUN();
    is_complete = !has_forgotten;
}
