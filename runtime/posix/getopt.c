/* Command-line options, with GNU's habit of moving operands behind them. */
#include "model.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

char *optarg;
int optind = 1;
int opterr = 1;
int optopt = '?';

/* The letters still to come of an argument such as -abc. */
static char *cluster;
/* The operands passed over so far lie side by side at these indices. */
static int operands_start = 1;
static int operands_end = 1;

struct command {
    int count;
    char **arguments;
    char order; /* '+' stops at an operand, '-' returns it, zero passes over it */
    int is_quiet;
    const char *letters;
    const struct option *long_options;
    int *long_index;
};

static int is_option(const char *argument) { return argument[0] == '-' && argument[1] != '\0'; }

/* Moves the options consumed since the last call in front of the operands. */
static void gather_operands(char **arguments) {
    if (operands_end > optind) {
        operands_start = operands_end = optind;
    }
    for (; operands_end < optind; operands_start++, operands_end++) {
        char *option = arguments[operands_end];
        __cordon_copy(&arguments[operands_start + 1], &arguments[operands_start],
                      (operands_end - operands_start) * sizeof *arguments);
        arguments[operands_start] = option;
    }
}

/* Moves optind to the next argument to return; if there is none, to the first operand. */
static int find_option(const struct command *command) {
    gather_operands(command->arguments);
    while (!command->order && optind < command->count && !is_option(command->arguments[optind])) {
        operands_end = ++optind;
    }
    if (optind < command->count) {
        if (strcmp(command->arguments[optind], "--") != 0) {
            return command->order != '+' || is_option(command->arguments[optind]);
        }
        optind++;
        gather_operands(command->arguments);
    }
    optind = operands_end = operands_start;
    return 0;
}

#define COMPLAIN(command, message, subject)                                     \
    do {                                                                        \
        if (opterr && !(command)->is_quiet) {                                   \
            fprintf(stderr, "%s: " message "\n", (command)->arguments[0], subject); \
        }                                                                       \
    } while (0)

static int short_option(const struct command *command) {
    char letter = *cluster++;
    const char *entry = letter == ':' ? NULL : strchr(command->letters, letter);
    int takes_value = entry != NULL && entry[1] == ':';
    if (takes_value && *cluster != '\0') {
        optarg = cluster;
    }
    if (takes_value || *cluster == '\0') {
        cluster = NULL;
        optind++;
    }
    if (entry == NULL) {
        optopt = letter;
        COMPLAIN(command, "invalid option -- '%c'", letter);
        return '?';
    }
    if (takes_value && optarg == NULL && entry[2] != ':') {
        if (optind >= command->count) {
            optopt = letter;
            COMPLAIN(command, "option requires an argument -- '%c'", letter);
            return command->is_quiet ? ':' : '?';
        }
        optarg = command->arguments[optind++];
    }
    return letter;
}

/* The option of exactly that name, or else the only one that starts with it. */
static const struct option *match(const struct option *options, const char *name, size_t length) {
    const struct option *found = NULL;
    int is_ambiguous = 0;
    for (; options->name != NULL; options++) {
        if (strncmp(options->name, name, length) != 0) {
            continue;
        }
        if (options->name[length] == '\0') {
            return options;
        }
        if (found == NULL) {
            found = options;
        }
        is_ambiguous |= found->has_arg != options->has_arg || found->flag != options->flag ||
                        found->val != options->val;
    }
    return is_ambiguous ? NULL : found;
}

static int long_option(const struct command *command, char *name) {
    size_t length = strcspn(name, "=");
    const struct option *option = match(command->long_options, name, length);
    if (option == NULL) {
        optopt = 0;
        COMPLAIN(command, "unrecognized option '--%s'", name);
        return '?';
    }
    if (name[length] == '=') {
        if (option->has_arg == no_argument) {
            optopt = option->val;
            COMPLAIN(command, "option '--%s' doesn't allow an argument", option->name);
            return '?';
        }
        optarg = name + length + 1;
    } else if (option->has_arg == required_argument) {
        if (optind >= command->count) {
            optopt = option->val;
            COMPLAIN(command, "option '--%s' requires an argument", option->name);
            return command->is_quiet ? ':' : '?';
        }
        optarg = command->arguments[optind++];
    }
    if (command->long_index != NULL) {
        *command->long_index = option - command->long_options;
    }
    if (option->flag == NULL) {
        return option->val;
    }
    *option->flag = option->val;
    return 0;
}

static int next_option(struct command *command) {
    if (*command->letters == '+' || *command->letters == '-') {
        command->order = *command->letters++;
    }
    command->is_quiet = *command->letters == ':';
    optarg = NULL;
    if (optind == 0) {
        optind = operands_start = operands_end = 1;
        cluster = NULL;
    }
    if (cluster == NULL) {
        if (!find_option(command)) {
            return -1;
        }
        char *argument = command->arguments[optind];
        if (!is_option(argument)) {
            optarg = command->arguments[optind++];
            return 1;
        }
        if (command->long_options != NULL && argument[1] == '-') {
            optind++;
            return long_option(command, argument + 2);
        }
        cluster = argument + 1;
    }
    return short_option(command);
}

int getopt(int count, char *const *arguments, const char *letters) {
    return next_option(&(struct command){count, (char **)arguments, .letters = letters});
}

/* What the header makes of getopt() in strict POSIX. */
int __posix_getopt(int count, char *const *arguments, const char *letters) {
    return next_option(&(struct command){count, (char **)arguments, '+', .letters = letters});
}

int getopt_long(int count, char *const *arguments, const char *letters,
                const struct option *options, int *index) {
    return next_option(&(struct command){count, (char **)arguments, .letters = letters,
                                         .long_options = options, .long_index = index});
}
