/* What the generated driver of a library, in C or in Ada, strings calls together with.
 *
 * The driver is a loop that picks a call, takes its handles from a pool, makes its other arguments,
 * calls, and puts what it gets into the pool. A handle has a kind, which stands for its type. Within
 * one call, a `position` names a handle that was taken or given; -1 is none. Reports decode an input
 * by reading what these functions record, so each says what that is. */
#ifndef CORDON_SEQUENCE_H
#define CORDON_SEQUENCE_H

#include "arguments.h"

/* What a parameter asks of its handle. */
enum cordon_need {
    CORDON_OWNED = 1,     /* the client may end it or give it away */
    CORDON_CHILDLESS = 2, /* no handle that the client must still end depends on it */
    CORDON_APART = 4,     /* it is no other handle of this call, and none depends on it */
    CORDON_RELATED = 8,   /* the handle at the position `child` must depend on it */
    CORDON_MAY_BE_CLOSED = 16,
    CORDON_IN_DOUBT = 32 /* a doubtful use breaks CORDON_RELATED, or else CORDON_APART */
};

/* What is known about a new handle. */
enum cordon_trait {
    CORDON_LENT = 1,    /* it belongs to its parent */
    CORDON_STORAGE = 2, /* its object is a heap block of the client's, which ends with it */
    CORDON_ENDABLE = 4, /* some call ends handles of its kind */
    CORDON_CURSOR = 8,  /* a change to its parent ends it */
    CORDON_HEIR = 16    /* if lent, it may replace its parent; if not, it has left its holder */
};

/* What a call does to a handle that it takes. */
enum cordon_event {
    CORDON_OPENS = 1,
    CORDON_CLOSES = 2,  /* in place of ending it, the client may keep it to open it again */
    CORDON_SHARES = 4,  /* the client has one more reference */
    CORDON_UNSHARES = 8, /* the object must outlive the call if the client has another reference */
    CORDON_MAY_GO_ON = 16, /* it is only a guess that the call ends it, so both ways are tried */
    CORDON_LEAVES = 32     /* its parent gives it back to the client */
};

/* From this bit on, a trait says that some call has prepared the handle, and a need asks for that. */
enum { CORDON_FIRST_MARK = 64 };

/* Finishes the last call, and gives the selector of the next. One choice. */
int64_t __cordon_sequence_next(void);

/* Ends the run. */
_Noreturn void __cordon_sequence_finish(void);

/* Records the condition, and gives it back. If it is false, the caller leaves out its call. */
int __cordon_sequence_allows(int condition);

/* Whether to go on after an exception that was no fault. Natively, only the input knows that.
 * Records -1. */
int __cordon_sequence_survives(void);

/* Records -2 for a call that has failed, and -3 for any other. */
void __cordon_sequence_outcome(int succeeded);

/* A stage is reached by a call that sets a library up, and left by one that shuts it down. */
int __cordon_sequence_has_reached(int stage);
void __cordon_sequence_reach(int stage, int is_reached);

/* Whether the client holds no handle. */
int __cordon_sequence_is_empty(void);

/* Adds to the traits of a handle. */
void __cordon_sequence_mark(int position, int marks);

/* Picks a handle, and gives the 16 bytes in which the driver keeps its reference, or null if none
 * fits. It prefers one on which the handle at the position `child` depends. Records the handle's
 * serial number, or zero. */
void *__cordon_sequence_take(int position, int kind, int needs, int child);

/* The same, but in the proof of an isolated call it gives an object of so many unset bytes. */
void *__cordon_sequence_take_or_invent(int position, int kind, int needs, int child, int64_t size);

/* Adds a handle, unless its object is null, is dead or is a handle already. Gives the place for its
 * reference, which starts out as `object`, or null. Records its serial number, that of the handle
 * which the call has got and gives back, or zero. */
void *__cordon_sequence_give(int position, int kind, void *object, int64_t size, int traits,
                             int parent);

/* The library has ended the handle. With `is_certain`, a block that it has not freed is a leak. */
void __cordon_sequence_end(int position, int is_certain);

/* The handle now belongs to another. */
void __cordon_sequence_hand_over(int position, int owner);

/* The call may have changed the handle, which ends the cursors into it that the call did not get. */
void __cordon_sequence_change(int position);

/* Uninitialised storage, or zeros, for the handle that may be given at this position. */
void *__cordon_sequence_storage(int position, int64_t size, int is_zeroed);

#endif
