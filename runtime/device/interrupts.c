/* Runs interrupt handlers, as calls that the interrupted code makes. The front end decides where. */
#include "device.h"
#include "threads/threads_model.h"

enum { MOST_HANDLERS = 256 };

#define CONTROLLER __cordon_controller

volatile struct controller __cordon_controller;
void (*volatile __cordon_offer_signals)(uint64_t groups);
void (*volatile __cordon_before_threads)(void);

static volatile struct handler {
    void (*run)(void);
    const char *name;
    uint64_t group;
    int number;
    uint8_t needs_no_line; /* it has no number, and the program enables no line for it */
    uint8_t is_running;
} *volatile handlers[MOST_HANDLERS];

static volatile int handler_count;
static volatile uint32_t numbered[EXCEPTIONS / 32];
static volatile int has_started;

/* How far the running handler is above LEAST_URGENT. */
static volatile int urgency;

/* The access that the interrupted code has just made, if it is one that can race. */
static _Thread_local struct access {
    const void *address;
    size_t size;
    enum cordon_access kind;
} interrupted, latest;

static int has(const volatile uint32_t *set, int number) {
    return set[number / 32] >> number % 32 & 1;
}

static void start_handlers_thread(void);

void __cordon_add_handler(void (*run)(void), const char *name, uint64_t group, int number,
                          int is_enabled) {
    if (handler_count == MOST_HANDLERS || number >= EXCEPTIONS) {
        __cordon_give_up(CORDON_BOUNDED, "more than 256 interrupt handlers");
    }
    struct handler *handler = __cordon_allocate(sizeof *handler, CORDON_LIBRARY);
    *handler = (struct handler){run, name, group, number, number == UNNUMBERED && is_enabled, 0};
    handlers[handler_count++] = handler;
    if (number != UNNUMBERED) {
        numbered[number / 32] |= 1u << number % 32;
        CONTROLLER.enabled[number / 32] |= (uint32_t)is_enabled << number % 32;
    }
    __cordon_before_threads = start_handlers_thread;
}

static int priority_of(int number) {
    int ignored = CONTROLLER.subpriority_bits + 1;
    return number == NMI ? -2 : CONTROLLER.priorities[number] >> ignored << ignored;
}

static int passes(int priority) {
    int bar = CONTROLLER.is_fault_masked ? -1 : CONTROLLER.is_masked ? 0 : LEAST_URGENT - urgency;
    int ignored = CONTROLLER.subpriority_bits + 1;
    return priority < bar && priority < LEAST_URGENT - urgency &&
           (CONTROLLER.threshold == 0 || priority < CONTROLLER.threshold >> ignored << ignored);
}

/* The exception number under which a handler can come in now, or 0. One without a number may be
 * that of any enabled line that no other has; the least urgent lets the most others nest. */
static int entry_of(const volatile struct handler *handler) {
    int number = handler->number;
    if (number != UNNUMBERED) {
        return has(CONTROLLER.enabled, number) && passes(priority_of(number)) ? number : 0;
    }
    if (handler->needs_no_line) {
        return passes(0) ? EXCEPTIONS - 1 : 0;
    }
    int best = 0;
    for (int word = 0; word < EXCEPTIONS / 32; word++) {
        uint32_t lines = CONTROLLER.enabled[word] & ~numbered[word] & (word == 0 ? ~0xffffu : ~0u);
        for (number = 32 * word; lines != 0; number++, lines >>= 1) {
            if ((lines & 1) && passes(priority_of(number)) &&
                (best == 0 || priority_of(number) > priority_of(best))) {
                best = number;
            }
        }
    }
    return best;
}

/* On a Cortex-M priorities decide what may nest. Other processors mask all, until a handler lets
 * them in again. */
static void run(volatile struct handler *handler, int number) {
    struct access outer = interrupted;
    int outer_urgency = urgency;
    int outer_number = CONTROLLER.running;
    interrupted = latest;
    latest = (struct access){0};
    handler->is_running = 1;
    CONTROLLER.running = number;
    CONTROLLER.enabled[0] &= ~((uint32_t)(number == PEND_SV) << PEND_SV);
    CONTROLLER.exclusive_owner = 0;
#if defined CORDON_RISC_V || defined CORDON_POWER_PC
    CONTROLLER.is_masked = 1;
    handler->run();
    CONTROLLER.is_masked = 0;
#else
    urgency = LEAST_URGENT - priority_of(number);
    handler->run();
#endif
    CONTROLLER.exclusive_owner = 0;
    CONTROLLER.running = outer_number;
    handler->is_running = 0;
    urgency = outer_urgency;
    latest = interrupted;
    interrupted = outer;
}

/* Says whether a handler has come in. */
static int run_any(uint64_t groups) {
    for (int index = 0; index < handler_count; index++) {
        volatile struct handler *handler = handlers[index];
        int number = (handler->group & groups) && !handler->is_running ? entry_of(handler) : 0;
        if (number != 0 && __cordon_choose(handler->name, CORDON_INTERRUPT, 0, 1)) {
            run(handler, number);
            return 1;
        }
    }
    return 0;
}

/* A handler that changes the controller may let in those of other groups. */
void __cordon_offer(uint64_t groups) {
    if (has_started && groups != 0 && (!CONTROLLER.has_thread || CONTROLLER.running != 0)) {
        while (run_any(groups)) {
            groups = CONTROLLER.has_changed ? ALL_GROUPS : groups;
            CONTROLLER.has_changed &= CONTROLLER.running != 0;
            __cordon_between_calls();
        }
    }
    if (__cordon_offer_signals != NULL) {
        __cordon_offer_signals(groups);
    }
}

void __cordon_start_interrupts(void) {
    has_started = 1;
    __cordon_change_controller();
}

void __cordon_wait_for_interrupt(void) {
    if (CONTROLLER.has_thread) {
        __cordon_yield(NULL);
    }
    __cordon_offer(ALL_GROUPS);
}

/* A mask orders what threads and handlers do on either side of it. */
static void synchronise(void) {
    __cordon_synchronise(&CONTROLLER, CORDON_PROBE);
    __cordon_synchronise(&CONTROLLER, CORDON_ACQUIRE);
    __cordon_synchronise(&CONTROLLER, CORDON_RELEASE);
}

void __cordon_change_controller(void) {
    synchronise();
    CONTROLLER.has_changed = CONTROLLER.running != 0;
    __cordon_offer(ALL_GROUPS);
}

void __cordon_offer_after_call(uint64_t groups) {
    __cordon_note("No handler comes in halfway through a call of the library.");
    __cordon_offer(groups);
}

void __cordon_offer_if_stack_is_short(int bytes_of_handlers) {
    if (__cordon_is_stack_short(bytes_of_handlers)) {
        __cordon_offer(ALL_GROUPS);
    }
}

/* Follows an access that is neither volatile nor atomic. */
void __cordon_shared_access(uint64_t groups, const void *address, size_t size,
                            enum cordon_access kind) {
    if (interrupted.size != 0) {
        __cordon_check_interrupted(address, size, kind, interrupted.address, interrupted.size,
                                   interrupted.kind);
    }
    if (groups != 0) {
        latest = (struct access){address, size, kind};
        __cordon_offer(groups);
        latest = (struct access){0};
    }
}

/* What a handler of a signal needs of the above. */
void __cordon_interrupt_with(void (*deliver)(int), int signal) {
    struct access outer = interrupted;
    interrupted = latest;
    latest = (struct access){0};
    deliver(signal);
    latest = interrupted;
    interrupted = outer;
}

void __cordon_forget_interrupted(void) { interrupted = latest = (struct access){0}; }

/* Beside threads the handlers have one of their own, in which no other runs while they do. */
static void *serve(void *nothing) {
    for (;;) {
        __cordon_yield(NULL);
        __cordon_atomic_section(1);
        synchronise();
        if (has_started && run_any(ALL_GROUPS)) {
            synchronise();
        }
        __cordon_atomic_section(-1);
    }
    return nothing;
}

static void start_handlers_thread(void) {
    pthread_t thread;
    if (!__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        CONTROLLER.has_thread = 1;
        __cordon_start_thread(&thread, NULL, serve, NULL, NULL);
    }
}
