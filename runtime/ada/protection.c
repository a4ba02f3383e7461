/* Protected objects and suspension objects. No second task can run, so locks have nothing to do,
 * no queue holds a call, and a barrier that is closed stays closed. */
#include "timing.h"

#include <stdbool.h>

#define PROTECTED(name) system__tasking__protected_objects__##name
#define ENTRIES(name) PROTECTED(entries__##name)
#define OPERATIONS(name) PROTECTED(operations__##name)
#define SINGLE(name) PROTECTED(single_entry__##name)
#define PRIMITIVES(name) system__task_primitives__operations__##name

void PROTECTED(protectionIP)(void) {}
void PROTECTED(initialize_protection)(void) {}
void PROTECTED(finalize_protection)(void) {}
void PROTECTED(lock)(void) {}
void PROTECTED(lock_read_only)(void) {}
void PROTECTED(unlock)(void) {}

static _Noreturn void wait_for_ever(void) {
    __cordon_give_up(CORDON_UNSUPPORTED, "waiting for another Ada task");
}

/* ---- Entries ---- */

/* System.Tasking.Call_Modes. */
enum call_mode { SIMPLE_CALL, CONDITIONAL_CALL, ASYNCHRONOUS_CALL };

struct entry_body {
    void *barrier;
    void *action;
};

struct entry_bodies {
    const struct entry_body *first;
    const void *bounds;
};

struct queue_limits {
    const int *first;
    const void *bounds;
};

/* What the model keeps in a Protection_Entries or a Protection_Entry, both of which are larger. */
struct protection {
    void *tag;
    int entry_count;
    void *object;
    const struct entry_body *bodies;
    void *find_body;
};

struct call {
    struct protection *target;
    int entry;
    bool must_wait;
};

/* Communication_Block. */
struct communication {
    void *caller;
    bool is_enqueued;
    bool is_cancelled;
};

/* Where the entry body that has just ended wants its call to go on, if anywhere. */
static struct call requeued;

/* An odd address is one past the descriptor of a nested subprogram. */
struct subprogram {
    void *static_chain;
    void *code;
};

static struct subprogram designated(void *access) {
    return (uintptr_t)access & 1 ? *(struct subprogram *)((char *)access - 1)
                                 : (struct subprogram){NULL, access};
}

static const struct entry_body *body_of(struct call call) {
    const struct protection *target = call.target;
    if (target->find_body == NULL) {
        return target->bodies;
    }
    struct subprogram find = designated(target->find_body);
    int number = __builtin_call_with_static_chain(
        ((int (*)(void *, int))find.code)(target->object, call.entry), find.static_chain);
    return &target->bodies[number - 1];
}

/* Whether the call has been served to its end; if not, it is cancelled. */
static bool serve(struct call call, void *parameters) {
    while (call.target != NULL) {
        void *object = call.target->object;
        const struct entry_body *body = body_of(call);
        struct subprogram barrier = designated(body->barrier), action = designated(body->action);
        if (!__builtin_call_with_static_chain(
                ((bool (*)(void *, int))barrier.code)(object, call.entry), barrier.static_chain)) {
            if (call.must_wait) {
                wait_for_ever();
            }
            return false;
        }
        __builtin_call_with_static_chain(
            ((void (*)(void *, void *, int))action.code)(object, parameters, call.entry),
            action.static_chain);
        call = (struct call){requeued.target, requeued.entry, requeued.must_wait | call.must_wait};
        requeued.target = NULL;
    }
    return true;
}

/* The exception of an entry body goes on to the caller. */
static _Noreturn void propagate(void) { __cordon_raise(__cordon_caught()); }

void ENTRIES(protection_entriesIP)(struct protection *protection, int entry_count) {
    protection->entry_count = entry_count;
}

void ENTRIES(initialize_protection_entries)(struct protection *protection, UNUSED int ceiling,
                                            void *object, UNUSED struct queue_limits limits,
                                            struct entry_bodies bodies, void *find_body) {
    protection->object = object;
    protection->bodies = bodies.first;
    protection->find_body = find_body;
}

void ENTRIES(finalize__2)(void) {}
void ENTRIES(lock_entries)(void) {}
void ENTRIES(lock_read_only_entries)(void) {}
void ENTRIES(unlock_entries)(void) {}

void OPERATIONS(communication_blockIP)(void) {}
void OPERATIONS(service_entries)(void) {}
void OPERATIONS(complete_entry_body)(void) {}
void OPERATIONS(exceptional_complete_entry_body)(void) { propagate(); }
int OPERATIONS(protected_count)(void) { return 0; }
bool OPERATIONS(cancelled)(const struct communication *block) { return block->is_cancelled; }

void OPERATIONS(protected_entry_call)(struct protection *target, int entry, void *parameters,
                                      unsigned char mode, struct communication *block) {
    if (mode == ASYNCHRONOUS_CALL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "an asynchronous transfer of control");
    }
    bool is_served = serve((struct call){target, entry, mode == SIMPLE_CALL}, parameters);
    *block = (struct communication){.is_cancelled = !is_served};
}

bool OPERATIONS(timed_protected_entry_call)(struct protection *target, int entry, void *parameters,
                                            int64_t timeout, int mode) {
    bool is_served = serve((struct call){target, entry, false}, parameters);
    if (!is_served) {
        __cordon_ada_delay(timeout, mode);
    }
    return is_served;
}

/* A call that is requeued without abort can no longer be cancelled (RM 9.5.4). */
void OPERATIONS(requeue_protected_entry)(UNUSED struct protection *from, struct protection *target,
                                         int entry, bool with_abort) {
    requeued = (struct call){target, entry, !with_abort};
}

/* The Ravenscar profile has one entry to an object. */

void SINGLE(protection_entryIP)(void) {}

void SINGLE(initialize_protection_entry)(struct protection *protection, UNUSED int ceiling,
                                         void *object, const struct entry_body *body) {
    *protection = (struct protection){.entry_count = 1, .object = object, .bodies = body};
}

void SINGLE(lock_entry)(void) {}
void SINGLE(lock_read_only_entry)(void) {}
void SINGLE(unlock_entry)(void) {}
void SINGLE(service_entry)(void) {}
void SINGLE(exceptional_complete_single_entry_body)(void) { propagate(); }
int SINGLE(protected_count_entry)(void) { return 0; }

void SINGLE(protected_single_entry_call)(struct protection *target, void *parameters) {
    serve((struct call){target, 1, true}, parameters);
}

/* ---- Beneath Ada.Synchronous_Task_Control. The state comes first in the object. ---- */

void PRIMITIVES(initialize__2)(bool *state) { *state = false; }
void PRIMITIVES(finalize)(void) {}
void PRIMITIVES(set_false)(bool *state) { *state = false; }
void PRIMITIVES(set_true)(bool *state) { *state = true; }
bool PRIMITIVES(current_state)(const bool *state) { return *state; }
bool system__tasking__detect_blocking(void) { return false; }

void PRIMITIVES(suspend_until_true)(bool *state) {
    if (!*state) {
        wait_for_ever();
    }
    *state = false;
}
