/* The protected procedures that Ada attaches to interrupts. Each is called any number of times by a
 * thread of its own, and takes its object's lock like any caller. */
#include "threads/threads_model.h"

enum { INTERRUPTS = 256 };

/* An access to a protected procedure. */
struct handler {
    void *object;
    void (*procedure)(void *object);
};

/* System.Interrupts.New_Handler_Item, and an array of them. */
struct attachment {
    unsigned char interrupt;
    struct handler handler;
};

struct attachments {
    const struct attachment *items;
    const struct {
        int first, last;
    } *bounds;
};

static volatile struct handler attached[INTERRUPTS];
static volatile char has_server[INTERRUPTS];

void *system__task_primitives__operations__register_foreign_thread(void);

void __cordon_ada_assertion_raised(void);

/* Only an exception leaves the loop below. One that comes from a failed check is a fault. */
static void judge_exception(void *handler UNUSED) {
    __cordon_ada_assertion_raised();
    __cordon_give_up(CORDON_UNSUPPORTED, "an exception that leaves an interrupt handler");
}

static void *serve(void *place) {
    volatile struct handler *handler __attribute__((cleanup(judge_exception))) = place;
    system__task_primitives__operations__register_foreign_thread();
    for (;;) {
        __cordon_yield(NULL);
        __cordon_synchronise(handler, CORDON_PROBE);
        __cordon_synchronise(handler, CORDON_ACQUIRE);
#ifndef CORDON_X86
        __cordon_atomic_section(1);
#endif
        if (handler->procedure != NULL) {
            handler->procedure(handler->object);
        }
#ifndef CORDON_X86
        __cordon_atomic_section(-1);
#endif
    }
    return NULL;
}

static void attach(unsigned char interrupt, struct handler handler) {
    __cordon_synchronise(&attached[interrupt], CORDON_PROBE);
    __cordon_synchronise(&attached[interrupt], CORDON_RELEASE);
    attached[interrupt].object = handler.object;
    attached[interrupt].procedure = handler.procedure;
    if (!has_server[interrupt] && !__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        pthread_t thread;
        has_server[interrupt] = 1;
        __cordon_start_thread(&thread, NULL, serve, NULL, (void *)&attached[interrupt]);
    }
}

static void attach_all(struct attachments list) {
    for (int i = 0; i <= list.bounds->last - list.bounds->first; i++) {
        attach(list.items[i].interrupt, list.items[i].handler);
    }
}

/* The run time's own unit would start tasks that wait for signals. */
void system__interrupts___elabb(void) {}
void system__interrupts__register_interrupt_handler(void) {}
unsigned char system__interrupts__is_reserved(void) { return 0; }

void system__interrupts__install_handlers(void *object UNUSED, struct attachments list) {
    attach_all(list);
}

void system__interrupts__install_restricted_handlers(int priority UNUSED, struct attachments list) {
    attach_all(list);
}

void system__interrupts__attach_handler(struct handler handler, unsigned char interrupt) {
    attach(interrupt, handler);
}

void system__interrupts__detach_handler(unsigned char interrupt) {
    attach(interrupt, (struct handler){NULL, NULL});
}

unsigned char system__interrupts__is_handler_attached(unsigned char interrupt) {
    return attached[interrupt].procedure != NULL;
}
