/* The scanf family, narrow and wide. */
#include "scan.h"
#include "variadic.h"

static int scan_file(FILE *file, size_t unit, const void *format, va_list arguments) {
    struct source source = {.file = file, .unit = unit};
    return __cordon_scan(&source, format, arguments);
}

/* glibc measures the whole string first. */
static int scan_string(const void *text, size_t unit, const void *format, va_list arguments) {
    __cordon_string_length(text, unit, SIZE_MAX);
    struct source source = {.text = text, .unit = unit};
    return __cordon_scan(&source, format, arguments);
}

#define DEFINE(name, symbol, parameters, body) \
    int name parameters SYMBOL(symbol);        \
    int name parameters { body; }

/* A function and its twin for a va_list, under their own names and those that the headers use. */
#define DEFINE_ALL(name, call, ...)                                                             \
    DEFINE(plain_##name, name, (__VA_ARGS__, ...), RETURN_WITH_ARGUMENTS(call))                 \
    DEFINE(c99_##name, __isoc99_##name, (__VA_ARGS__, ...), RETURN_WITH_ARGUMENTS(call))        \
    DEFINE(plain_v##name, v##name, (__VA_ARGS__, va_list arguments), return call)               \
    DEFINE(c99_v##name, __isoc99_v##name, (__VA_ARGS__, va_list arguments), return call)

DEFINE_ALL(scanf, scan_file(stdin, NARROW, format, arguments), const char *format)
DEFINE_ALL(fscanf, scan_file(file, NARROW, format, arguments), FILE *file, const char *format)
DEFINE_ALL(sscanf, scan_string(text, NARROW, format, arguments), const char *text,
           const char *format)
DEFINE_ALL(wscanf, scan_file(stdin, WIDE, format, arguments), const wchar_t *format)
DEFINE_ALL(fwscanf, scan_file(file, WIDE, format, arguments), FILE *file, const wchar_t *format)
DEFINE_ALL(swscanf, scan_string(text, WIDE, format, arguments), const wchar_t *text,
           const wchar_t *format)
