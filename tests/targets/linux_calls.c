/* Lets a program that is linked with newlib or picolibc run under QEMU's emulation of Linux. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Alignas(16) char thread_locals[4096];
extern char __tdata_start[], __preinit_array_start[];

#ifdef __arm__
enum { READ = 3, WRITE = 4, EXIT = 1 };

__attribute__((naked)) static long call(long a, long b, long c, long number) {
    __asm__("push {r7, lr}; mov r7, r3; svc 0; pop {r7, pc}");
}

__asm__(".thumb_func; .global _start; _start: mov r0, sp; bl start");

int _write(int descriptor, const void *bytes, size_t count) { return call(descriptor, (long)bytes, count, WRITE); }
int _read(int descriptor, void *bytes, size_t count) { return call(descriptor, (long)bytes, count, READ); }
void _init(void) {}

__attribute__((naked)) void *__aeabi_read_tp(void) { __asm__("ldr r0, =thread_locals - 8; bx lr; .ltorg"); }

/* Debian's newlib does not know %zu and %td, which here mean the same as %u and %d. */
int printf(const char *format, ...) {
    char known[256], *next = known;
    for (int is_in_conversion = 0; *format != '\0'; format++) {
        if (!is_in_conversion || strchr("zt", *format) == NULL) {
            *next++ = *format;
            is_in_conversion = is_in_conversion ? strchr("0123456789.*-+ #hlL", *format) != NULL : *format == '%';
        }
    }
    *next = '\0';
    va_list arguments;
    va_start(arguments, format);
    return vprintf(known, arguments);
}

void _fini(void) {}
#define sbrk _sbrk
#else
enum { READ = 63, WRITE = 64, EXIT = 93 };

__attribute__((naked)) static long call(long a, long b, long c, long number) { __asm__("mv a7, a3; ecall; ret"); }

__asm__(".global _start; _start: .option push; .option norelax; la gp, __global_pointer$; .option pop;"
        "la tp, thread_locals; mv a0, sp; call start");


static int put(char byte, FILE *file) { return call(1, (long)&byte, 1, WRITE) == 1 ? (unsigned char)byte : EOF; }
static int drop(char byte, FILE *file) { return (unsigned char)byte; }

static int get(FILE *file) {
    unsigned char byte;
    return call(0, (long)&byte, 1, READ) == 1 ? byte : _FDEV_EOF;
}

static FILE console = FDEV_SETUP_STREAM(put, get, NULL, _FDEV_SETUP_RW);
static FILE errors = FDEV_SETUP_STREAM(drop, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdin = &console, *const stdout = &console, *const stderr = &errors;
#endif

int main(int count, char **arguments);
void __libc_init_array(void);
void __libc_fini_array(void);

void _exit(int status) {
    for (;;) {
        call(status, 0, 0, EXIT);
    }
}

void *sbrk(ptrdiff_t size) {
    static _Alignas(16) char heap[1 << 24];
    static size_t used;
    if (used + size > sizeof heap) {
        return (void *)-1;
    }
    used += size;
    return heap + used - size;
}

void start(long *stack) {
#ifdef __arm__
    atexit(__libc_fini_array);
#endif
    memcpy(thread_locals, __tdata_start, __preinit_array_start - __tdata_start);
    __libc_init_array();
    exit(main(stack[0], (char **)(stack + 1)));
}
