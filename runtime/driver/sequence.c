#include "sequence.h"

_Noreturn void exit(int status);

enum {
    MOST_POSITIONS = 32,
    MOST_HANDLES = 12, /* a run forgets an old one that no other depends on */
    MOST_IN_PROOF = 5, /* those that share memory; separate ones are parked */
    MOST_SPARE_REFERENCES = 2
};

struct handle {
    void *reference[16 / sizeof(void *)];
    void *object;
    struct handle *older;
    struct handle *parent;
    int64_t size;
    int64_t serial;
    int kind;
    int traits;
    char spare_references;
    char is_closed;
    char must_live;
    char goes_on;
};

static struct handle *newest;
static struct handle *named[MOST_POSITIONS];
static void *unused_storage[MOST_POSITIONS];
static int positions_used;
static struct handle *parking;
static int64_t serials;
static uint64_t stages_reached;

static void record(int64_t value)
{
    __cordon_record("seen by the driver", value);
}

static struct handle *at(int position)
{
    return position < 0 ? NULL : named[position];
}

static void use(int position)
{
    if (position >= positions_used) {
        positions_used = position + 1;
    }
}

static int descends(const struct handle *handle, const struct handle *ancestor)
{
    while (handle != NULL && handle != ancestor) {
        handle = handle->parent;
    }
    return handle != NULL;
}

static struct handle *child_of(const struct handle *parent)
{
    struct handle *handle = newest;
    while (handle != NULL && handle->parent != parent) {
        handle = handle->older;
    }
    return handle;
}

static void forget(struct handle *handle);

static void forget_children(const struct handle *handle)
{
    for (struct handle *child; (child = child_of(handle)) != NULL;) {
        forget(child);
    }
}

static void remove_handle(struct handle *handle)
{
    forget_children(handle);
    struct handle **link = &newest;
    while (*link != handle) {
        link = &(*link)->older;
    }
    *link = handle->older;
    for (int position = 0; position < positions_used; position++) {
        if (named[position] == handle) {
            named[position] = NULL;
        }
    }
    __cordon_release(handle);
}

/* The client stops using a handle. What it has not ended is its own leak, not the library's. */
static void forget(struct handle *handle)
{
    __cordon_argument_retain(&handle->object, sizeof handle->object);
    remove_handle(handle);
}

static int is_dead(void **object)
{
    return __cordon_inspect(object, sizeof *object) == CORDON_DANGLING_POINTERS;
}

/* A dangling pointer in a handle that stands alone is the library's own affair. */
static int is_stale(struct handle *handle)
{
    if (handle->must_live) {
        return 0;
    }
    if (!(handle->traits & CORDON_STORAGE)) {
        return is_dead(&handle->object);
    }
    return (handle->parent != NULL || is_dead(&handle->object))
           && __cordon_inspect(handle->object, (size_t)handle->size) == CORDON_DANGLING_POINTERS;
}

static void drop_stale(void)
{
    struct handle *handle = newest;
    while (handle != NULL) {
        if (is_stale(handle)) {
            forget(handle);
            handle = newest;
        } else {
            handle = handle->older;
        }
    }
}

static int count_of_kind(int kind)
{
    int count = 0;
    for (const struct handle *handle = newest; handle != NULL; handle = handle->older) {
        count += handle->kind == kind;
    }
    return count;
}

/* One of many of its kind goes before one of few, and then a dependent before an owner. */
static int dispensability(const struct handle *handle)
{
    return (handle->parent != NULL) + 2 * count_of_kind(handle->kind);
}

static void limit_handles(void)
{
    int count = 0;
    struct handle *oldest_leaf = NULL;
    for (struct handle *handle = newest; handle != NULL; handle = handle->older) {
        count++;
    }
    if (__cordon_argument_is_proof() && count > MOST_IN_PROOF) {
        __cordon_give_up(CORDON_BOUNDED, "more than 5 handles that share memory");
    }
    for (struct handle *each = newest; count > MOST_HANDLES && each != NULL; each = each->older) {
        int is_wanted = oldest_leaf == NULL || dispensability(each) >= dispensability(oldest_leaf);
        if (is_wanted && child_of(each) == NULL) {
            oldest_leaf = each;
        }
    }
    if (oldest_leaf != NULL) {
        __cordon_argument_cut("a client that holds more than 12 handles");
        forget(oldest_leaf);
    }
}

static uint64_t bit_of(int kind)
{
    return (uint64_t)1 << kind % 64;
}

/* Moves a handle and all that depend on it from the pool to `parking`. */
static uint64_t set_aside(const struct handle *root)
{
    uint64_t kinds = 0;
    struct handle **end = &parking;
    for (struct handle **link = &newest; *link != NULL;) {
        struct handle *handle = *link;
        if (descends(handle, root)) {
            kinds |= bit_of(handle->kind);
            *link = handle->older;
            handle->older = NULL;
            *end = handle;
            end = &handle->older;
        } else {
            link = &handle->older;
        }
    }
    return kinds;
}

static void put_back(struct handle *handles)
{
    struct handle *last = handles;
    while (last->older != NULL) {
        last = last->older;
    }
    last->older = newest;
    newest = handles;
}

static struct handle *last_root(void)
{
    struct handle *root = NULL;
    for (struct handle *handle = newest; handle != NULL; handle = handle->older) {
        if (handle->parent == NULL) {
            root = handle;
        }
    }
    return root;
}

static int count_roots(void)
{
    int count = 0;
    for (struct handle *handle = newest; handle != NULL; handle = handle->older) {
        count += handle->parent == NULL;
    }
    return count;
}

static void restore_unparked(void)
{
    if (parking != NULL) {
        put_back(parking);
        parking = NULL;
    }
}

/* No variable here may hold a handle, or that would count as shared. */
static void park_separate_handles(void)
{
    for (int left = count_roots(); left > 0; left--) {
        __cordon_park(&parking, set_aside(last_root()));
        restore_unparked();
    }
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

static int dares(void)
{
    return __cordon_choose("doubtful use", CORDON_UNSIGNED, 0, 1) == 1;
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

static struct handle *first_named(void)
{
    int position = 0;
    while (named[position] == NULL) {
        position++;
    }
    return named[position];
}

void *__cordon_sequence_take(int position, int kind, int needs, int child)
{
    struct handle *handle = ancestor_of(at(child), kind);
    if (needs & CORDON_MAY_ALIAS && dares()) {
        handle = first_named();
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
            known->traits &= ~CORDON_LENT;
            known->parent = NULL;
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
