#include "sequence.h"

#include "handle_parking.h"
#include "handle_pool.h"

_Noreturn void exit(int status);

static void *unused_storage[MOST_POSITIONS];
static int64_t serials;
static uint64_t stages_reached;

static void record(int64_t value)
{
    __cordon_record("seen by the driver", value);
}

int64_t __cordon_sequence_next(void)
{
    for (; positions_used > 0; positions_used--) {
        void **storage = &unused_storage[positions_used - 1];
        if (*storage != NULL) {
            __cordon_argument_retain(storage, sizeof *storage);
        }
        named[positions_used - 1] = *storage = NULL;
    }
    drop_stale();
    limit_handles();
    __cordon_argument_end_call();
    if (__cordon_setting(CORDON_CALL_IS_ISOLATED)) {
        static int calls_begun;
        __cordon_assume(calls_begun++ == 0);
    }
    if (__cordon_argument_is_proof()) {
        park_separate_handles();
    }
    __cordon_between_calls();
    return (int64_t)__cordon_choose("next call", CORDON_UNSIGNED, 0, INT32_MAX);
}

void __cordon_sequence_finish(void)
{
    __cordon_assume(newest == NULL || !__cordon_setting(CORDON_CLEANUP_IS_CHECKED));
    exit(0);
}

/* To leave a call out keeps the rest of a mutated sequence; a search would only repeat itself. */
int __cordon_sequence_allows(int condition)
{
    record(condition);
    __cordon_assume(condition || !(__cordon_splits() || __cordon_argument_is_proof()));
    if (!condition) {
        __cordon_choose("call left out", CORDON_UNSIGNED, 0, 0);
    }
    return condition;
}

int __cordon_sequence_survives(void)
{
    char no_pointer = 0;
    record(-1);
    return __cordon_inspect(&no_pointer, sizeof no_pointer) == CORDON_NO_POINTERS;
}

void __cordon_sequence_outcome(int succeeded)
{
    record(-2 - succeeded);
}

int __cordon_sequence_has_reached(int stage)
{
    return (stages_reached & bit_of(stage)) != 0;
}

void __cordon_sequence_reach(int stage, int is_reached)
{
    stages_reached = is_reached ? stages_reached | bit_of(stage) : stages_reached & ~bit_of(stage);
}

int __cordon_sequence_is_empty(void)
{
    return newest == NULL;
}

static uint64_t choose_below(uint64_t count)
{
    return __cordon_choose("handle argument", CORDON_UNSIGNED, 0, count - 1);
}

static void hand_back(struct handle *handle)
{
    handle->traits &= ~(CORDON_LENT | CORDON_HEIR);
    handle->parent = NULL;
}

static int dares(void)
{
    static int has_dared; /* so that no such state of a search stands for a correct one */
    if (__cordon_choose("doubtful use", CORDON_UNSIGNED, 0, 1) == 0) {
        return 0;
    }
    has_dared |= !__cordon_argument_is_proof();
    return 1;
}

void __cordon_sequence_mark(int position, int marks)
{
    struct handle *handle = named[position];
    if (handle == NULL) {
        return;
    }
    handle->traits |= marks & -CORDON_FIRST_MARK;
    if (marks & CORDON_OPENS) {
        handle->is_closed = 0;
    } else if (marks & CORDON_LEAVES) {
        hand_back(handle);
    } else if (marks & CORDON_MAY_GO_ON && !is_dead(&handle->object) && dares()) {
        handle->goes_on = 1;
    } else if (marks & CORDON_CLOSES && choose_below(2) == 1) {
        handle->is_closed = 1;
    } else if (marks & CORDON_SHARES && handle->spare_references < MOST_SPARE_REFERENCES) {
        handle->spare_references++;
    } else if (marks & CORDON_UNSHARES) {
        handle->must_live = handle->spare_references > 0;
    }
}

static int has_endable_child(const struct handle *parent)
{
    for (const struct handle *handle = newest; handle != NULL; handle = handle->older) {
        if (handle->parent == parent
            && (handle->traits & (CORDON_ENDABLE | CORDON_LENT)) == CORDON_ENDABLE) {
            return 1;
        }
    }
    return 0;
}

static int is_apart(const struct handle *handle)
{
    for (int position = 0; position < positions_used; position++) {
        if (descends(named[position], handle)) {
            return 0;
        }
    }
    return 1;
}

/* The handle of the client's own that a lent one may replace, or null. */
static struct handle *predecessor_of(struct handle *handle)
{
    while (handle != NULL && handle->traits & CORDON_LENT) {
        handle = handle->traits & CORDON_HEIR ? handle->parent : NULL;
    }
    return handle != NULL && is_apart(handle) ? handle : NULL;
}

static void make_own(struct handle *handle)
{
    struct handle *predecessor = predecessor_of(handle);
    handle->traits &= ~(CORDON_LENT | CORDON_HEIR);
    handle->parent = predecessor->parent;
    forget(predecessor);
}

static int fits(struct handle *handle, int kind, int needs)
{
    return handle->kind == kind && (needs & ~handle->traits) < CORDON_FIRST_MARK
           && (!handle->is_closed || needs & CORDON_MAY_BE_CLOSED)
           && !(needs & CORDON_OWNED && handle->traits & CORDON_LENT && !predecessor_of(handle))
           && !(needs & CORDON_CHILDLESS && has_endable_child(handle))
           && !(needs & CORDON_APART && !is_apart(handle));
}

static struct handle *any_fitting(int kind, int needs)
{
    int64_t count = 0;
    for (struct handle *handle = newest; handle != NULL; handle = handle->older) {
        count += fits(handle, kind, needs);
    }
    if (count == 0) {
        return NULL;
    }
    uint64_t index = choose_below((uint64_t)count);
    struct handle *handle = newest;
    for (uint64_t passed = 0; !fits(handle, kind, needs) || passed++ != index;) {
        handle = handle->older;
    }
    return handle;
}

static struct handle *ancestor_of(const struct handle *child, int kind)
{
    struct handle *handle = child == NULL ? NULL : child->parent;
    while (handle != NULL && handle->kind != kind) {
        handle = handle->parent;
    }
    return handle;
}

static struct handle *any_named(int kind)
{
    struct handle *handle = named[choose_below((uint64_t)positions_used)];
    return handle != NULL && handle->kind == kind ? handle : NULL;
}

void *__cordon_sequence_take(int position, int kind, int needs, int child)
{
    struct handle *handle = ancestor_of(at(child), kind);
    if (needs & CORDON_IN_DOUBT && dares()) {
        handle = needs & CORDON_RELATED ? any_fitting(kind, needs) : any_named(kind);
    }
    if (handle == NULL && !(needs & CORDON_RELATED)) {
        if (__cordon_argument_is_proof() && __cordon_argument_either(2)) {
            put_back(__cordon_recall(bit_of(kind)));
        }
        handle = any_fitting(kind, needs);
        if (handle != NULL && needs & CORDON_OWNED && handle->traits & CORDON_LENT) {
            make_own(handle);
        }
    }
    if (handle == NULL || (needs & ~handle->traits) >= CORDON_FIRST_MARK) {
        __cordon_sequence_allows(0);
        return NULL;
    }
    record(handle->serial);
    use(position);
    named[position] = handle;
    return handle->reference;
}

void *__cordon_sequence_take_or_invent(int position, int kind, int needs, int child, int64_t size)
{
    if (!__cordon_setting(CORDON_CALL_IS_ISOLATED)) {
        return __cordon_sequence_take(position, kind, needs, child);
    }
    void **reference = __cordon_argument_allocate(sizeof *reference);
    *reference = __cordon_allocate((size_t)size, CORDON_HEAP);
    return reference;
}

static struct handle *find(const void *object, int kind)
{
    struct handle *handle = newest;
    while (handle != NULL && !(handle->kind == kind && handle->object == object)) {
        handle = handle->older;
    }
    return handle;
}

/* A call that frees the parent, as one does that moves it, leaves the new handle in its place. */
static void succeed_dead_parent(struct handle *handle)
{
    struct handle *dead = handle->parent;
    if (dead != NULL && is_dead(&dead->object)) {
        int marks = dead->kind == handle->kind ? -CORDON_FIRST_MARK : 0;
        handle->traits &= dead->traits | ~(CORDON_LENT | CORDON_HEIR);
        handle->traits |= dead->traits & marks;
        handle->parent = dead->parent;
    }
}

void *__cordon_sequence_give(int position, int kind, void *object, int64_t size, int traits,
                             int parent)
{
    if (object == NULL || is_dead(&object)) {
        record(0);
        return NULL;
    }
    struct handle *known = find(object, kind);
    if (known != NULL) {
        if ((traits & (CORDON_HEIR | CORDON_LENT)) == CORDON_HEIR && is_apart(known)) {
            hand_back(known);
        } else if (known->traits & CORDON_LENT && known->parent == at(parent)) {
            known->traits |= traits & CORDON_HEIR;
        }
        record(is_apart(known) ? 0 : known->serial);
        return NULL;
    }
    enum cordon_pointers pointers =
        traits & CORDON_STORAGE ? __cordon_inspect(object, (size_t)size) : CORDON_LIVE_POINTERS;
    if (pointers == CORDON_DANGLING_POINTERS) {
        __cordon_argument_retain(&object, sizeof object);
        record(0);
        return NULL;
    }
    use(position);
    unused_storage[position] = NULL;
    struct handle *handle = __cordon_allocate(sizeof *handle, CORDON_HEAP_ZEROED);
    handle->reference[0] = handle->object = object;
    handle->older = newest;
    handle->parent = pointers == CORDON_NO_POINTERS ? NULL : at(parent);
    handle->size = size;
    handle->serial = __cordon_argument_is_proof() ? 1 : ++serials;
    handle->kind = kind;
    handle->traits = traits & CORDON_LENT ? traits : traits & ~CORDON_HEIR;
    succeed_dead_parent(handle);
    record(handle->serial);
    newest = named[position] = handle;
    return handle->reference;
}

static int is_on_live_block(struct handle *handle)
{
    return !(handle->traits & CORDON_STORAGE) && !is_dead(&handle->object);
}

void __cordon_sequence_end(int position, int is_certain)
{
    struct handle *handle = named[position];
    if (handle == NULL) {
        return;
    }
    if (handle->is_closed || handle->goes_on) {
        handle->goes_on = 0;
        forget_children(handle);
        return;
    }
    if (handle->spare_references > 0 && (handle->must_live || is_on_live_block(handle))) {
        handle->spare_references--;
        return;
    }
    if (handle->traits & CORDON_STORAGE && is_certain && !is_dead(&handle->object)) {
        __cordon_release(handle->object);
    }
    if (is_certain) {
        remove_handle(handle);
    } else {
        forget(handle);
    }
}

void __cordon_sequence_hand_over(int position, int owner)
{
    struct handle *handle = named[position];
    if (handle != NULL && named[owner] != NULL && !descends(named[owner], handle)) {
        handle->parent = named[owner];
        handle->traits |= CORDON_LENT;
    }
}

static struct handle *idle_cursor_into(const struct handle *parent)
{
    struct handle *handle = newest;
    while (handle != NULL
           && !(handle->parent == parent && handle->traits & CORDON_CURSOR && is_apart(handle))) {
        handle = handle->older;
    }
    return handle;
}

void __cordon_sequence_change(int position)
{
    struct handle *cursor;
    while (named[position] != NULL && (cursor = idle_cursor_into(named[position])) != NULL) {
        forget(cursor);
    }
    struct handle *through = named[position];
    while (through != NULL && through->traits & CORDON_CURSOR && through->parent != NULL
           && (cursor = idle_cursor_into(through->parent)) != NULL) {
        forget(cursor);
    }
}

void *__cordon_sequence_storage(int position, int64_t size, int is_zeroed)
{
    use(position);
    unused_storage[position] =
        __cordon_allocate((size_t)size, is_zeroed ? CORDON_HEAP_ZEROED : CORDON_HEAP);
    return unused_storage[position];
}
