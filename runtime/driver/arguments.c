#include "arguments.h"

enum {
    NESTED = 2, /* from this depth on, values are kept small */
    DEEPEST = 24,
    MOST_NODES = 5,        /* behind inner pointers that may be null, in all arguments together */
    BOUND_WINDOW = 100000, /* how far a lower bound moves from the usual one */
    LONGEST_MOVED = 8,     /* a symbolic lower bound makes every index a question for the solver */
    MOST_TOKENS = 255,     /* so a token lies in the null page, and is no object's address */
    MOST_ENUMERATED = 256, /* a proof keeps a choice among more values symbolic */
    LONGEST_OF_ALL = (1 << 30) - 1
};

struct root {
    struct root *next;
    char bytes[];
};

static struct root *roots;
static int callbacks_running;
static int nodes_made;
static int is_cut;
static int is_in_sequence;
static int bounds_vary = -1;

static const char *label(void)
{
    return callbacks_running ? "callback" : "argument";
}

static int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* high - low, or the greatest number if that is more. */
static int64_t distance(int64_t low, int64_t high)
{
    uint64_t exact = (uint64_t)high - (uint64_t)low;
    return exact > INT64_MAX ? INT64_MAX : (int64_t)exact;
}

int __cordon_argument_is_proof(void)
{
    return __cordon_setting(CORDON_MAX_LENGTH) == INT64_MAX;
}

int64_t __cordon_argument_signed(int64_t low, int64_t high)
{
    __cordon_assume(low <= high);
    return (int64_t)__cordon_choose(label(), CORDON_SIGNED, (uint64_t)low, (uint64_t)high);
}

uint64_t __cordon_argument_unsigned(uint64_t low, uint64_t high)
{
    __cordon_assume(low <= high);
    return __cordon_choose(label(), CORDON_UNSIGNED, low, high);
}

int64_t __cordon_argument_concrete(int64_t low, int64_t high)
{
    int64_t chosen = __cordon_argument_signed(low, high);
    if (!__cordon_is_symbolic((uint64_t)chosen)
        || (__cordon_argument_is_proof() && distance(low, high) > MOST_ENUMERATED)) {
        return chosen;
    }
    int64_t value = low;
    while (value < high && value != chosen) {
        value++;
    }
    return value;
}

int64_t __cordon_argument_up_to(int64_t length, int64_t most)
{
    int64_t chosen = __cordon_argument_signed(0, most);
    return (int64_t)__cordon_select(chosen < length, (uint64_t)chosen, (uint64_t)length);
}

uint32_t __cordon_argument_float_bits(void)
{
    return (uint32_t)__cordon_choose(label(), CORDON_FLOAT_BITS, 0, UINT32_MAX);
}

uint64_t __cordon_argument_double_bits(void)
{
    return __cordon_choose(label(), CORDON_DOUBLE_BITS, 0, UINT64_MAX);
}

float __cordon_argument_float_at(int64_t rank)
{
    union {
        int32_t bits;
        float value;
    } number = {(int32_t)rank ^ (((int32_t)rank >> 31) & INT32_MAX)};
    return number.value;
}

double __cordon_argument_double_at(int64_t rank)
{
    union {
        int64_t bits;
        double value;
    } number = {rank ^ ((rank >> 63) & INT64_MAX)};
    return number.value;
}

int64_t __cordon_argument_either(int64_t count)
{
    return (int64_t)__cordon_choose("driver", CORDON_UNSIGNED, 0, (uint64_t)count - 1);
}

/* One symbolic path stands for all that is left out. A concrete run just goes on. */
void __cordon_argument_cut(const char *subject)
{
    if (is_cut) {
        return;
    }
    is_cut = 1;
    int64_t left_out = __cordon_argument_either(2);
    if (__cordon_is_symbolic((uint64_t)left_out) && left_out) {
        __cordon_give_up(CORDON_BOUNDED, subject);
    }
}

int64_t __cordon_argument_limit(int64_t most, int64_t usual, int depth)
{
    if (__cordon_argument_is_proof() && most > LONGEST_OF_ALL) {
        __cordon_note("Each array or string argument has fewer than 2^30 elements.");
        return LONGEST_OF_ALL;
    }
    uint64_t given = __cordon_setting(CORDON_MAX_LENGTH);
    int64_t limit = depth >= NESTED ? usual / 16 + 2 : usual;
    if (given <= INT64_MAX) {
        limit = (int64_t)given;
    }
    if (most > limit) {
        __cordon_argument_cut("arguments with longer arrays or strings");
    }
    return lesser(most, limit);
}

int64_t __cordon_argument_size(int64_t low, int64_t high, int64_t usual, int depth)
{
    __cordon_assume(low <= high);
    int64_t least = greater(low, lesser(0, high));
    if (least > low) {
        __cordon_argument_cut("an argument with a negative discriminant");
    }
    return __cordon_argument_concrete(
        least, least + __cordon_argument_limit(distance(least, high), usual, depth));
}

void *__cordon_argument_allocate(int64_t size)
{
    void *block = __cordon_allocate((size_t)size, CORDON_HEAP_ZEROED);
    __cordon_argument_retain(&block, sizeof block);
    return block;
}

static struct cordon_block from_stream(int64_t limit, enum cordon_content content)
{
    size_t length;
    __cordon_argument_signed(limit, limit);
    const void *stream = __cordon_input_object(label(), content, &length);
    if (__cordon_is_symbolic(length)) {
        __cordon_assume(length <= (uint64_t)limit);
    } else if (length > (uint64_t)limit) {
        length = (size_t)limit;
    }
    void *data = __cordon_argument_allocate((int64_t)length + (content == CORDON_TEXT));
    __cordon_copy(data, stream, length);
    __cordon_end_lifetime((void *)stream);
    return (struct cordon_block){(int64_t)length, data};
}

struct cordon_block __cordon_argument_bytes(int64_t limit)
{
    return from_stream(limit, CORDON_BYTES);
}

char *__cordon_argument_string(int64_t limit)
{
    return from_stream(limit, CORDON_TEXT).data;
}

void *__cordon_argument_buffer(int64_t length)
{
    void *data = __cordon_argument_allocate(length);
    __cordon_read(__cordon_open_stream(label()), data, (size_t)length, -1);
    return data;
}

size_t __cordon_argument_fill(void *buffer, size_t size)
{
    int stream = __cordon_open_stream(label());
    if (buffer == NULL) {
        return size;
    }
    __cordon_fill(buffer, 0, size);
    return __cordon_read(stream, buffer, size, -1);
}

void *__cordon_argument_any(int64_t length, int64_t element_bits)
{
    if (!__cordon_argument_is_proof() || !__cordon_is_symbolic((uint64_t)length)) {
        return NULL;
    }
    int64_t count = length > 0 ? length : 0;
    int64_t size = element_bits % 8 ? (count * element_bits + 7) / 8 : count * (element_bits / 8);
    size_t available;
    const void *bytes = __cordon_input_object(label(), CORDON_BYTES, &available);
    __cordon_assume(available >= (uint64_t)size);
    void *data = __cordon_argument_allocate(size);
    __cordon_copy(data, bytes, (size_t)size);
    __cordon_end_lifetime((void *)bytes);
    return data;
}

/* All arrays start at their usual index, or all anywhere: one split, however many there are. */
static int bounds_may_vary(void)
{
    if (bounds_vary < 0) {
        bounds_vary = 0;
        if (__cordon_argument_either(2)) {
            bounds_vary = 1;
        }
    }
    return bounds_vary;
}

/* The bounds of an empty array need only belong to the base type (RM 3.6.1). */
static struct cordon_bounds any_empty_bounds(int64_t base_low, int64_t base_high)
{
    int64_t first = __cordon_argument_signed(base_low + 1, base_high);
    uint64_t gap = __cordon_argument_unsigned(0, (uint64_t)base_high - (uint64_t)base_low - 1);
    __cordon_assume(gap < (uint64_t)first - (uint64_t)base_low);
    return (struct cordon_bounds){first, (int64_t)((uint64_t)first - 1 - gap)};
}

static struct cordon_bounds any_bounds(int64_t low, int64_t high, int64_t base_low,
                                       int64_t base_high, int64_t length)
{
    if (length == 0) {
        return any_empty_bounds(base_low, base_high);
    }
    int64_t first = __cordon_argument_signed(low, high);
    __cordon_assume((uint64_t)length - 1 <= (uint64_t)high - (uint64_t)first);
    return (struct cordon_bounds){first, first + length - 1};
}

struct cordon_bounds __cordon_argument_bounds(int64_t low, int64_t high, int64_t base_low,
                                              int64_t base_high, int64_t length, int depth)
{
    if (__cordon_argument_is_proof() && !(base_low == 0 && base_high > BOUND_WINDOW && length == 0)) {
        return any_bounds(low, high, base_low, base_high, length);
    }
    int is_narrow = low > high || distance(low, high) <= BOUND_WINDOW;
    int64_t least = is_narrow || low >= 0 ? low : lesser(1, high - BOUND_WINDOW);
    int64_t most = least;
    if (!is_narrow || depth >= NESTED) {
        __cordon_argument_cut("arguments whose arrays have other lower bounds");
    }
    /* With a wide modular index, GNAT takes most other empty arrays for ones that are too large. */
    if (base_low == 0 && base_high > BOUND_WINDOW && length == 0) {
        __cordon_argument_cut("an empty array argument whose bounds are not 1 .. 0");
        least = most = 1;
    } else if (depth < NESTED && bounds_may_vary()) {
        if (is_narrow && length == 0) {
            return any_empty_bounds(base_low, base_high);
        }
        most = least + lesser(distance(least, high), BOUND_WINDOW);
        least -= lesser(distance(low, least), BOUND_WINDOW);
    }
    if (least == base_low && length == 0) {
        __cordon_assume(least < base_high);
        least++;
        most = greater(most, least);
    }
    int64_t first = __cordon_argument_signed(least, most);
    __cordon_argument_unsigned(0, 0);
    if (!is_narrow && least < most && __cordon_is_symbolic((uint64_t)first)) {
        __cordon_assume(length <= LONGEST_MOVED);
    }
    __cordon_assume((length == 0) | (length - 1 <= high - first));
    return (struct cordon_bounds){first, first + length - 1};
}

int __cordon_argument_present(int depth)
{
    int allowed = depth == 0 || nodes_made < MOST_NODES;
    if (!allowed) {
        __cordon_argument_cut("an argument with more than 5 objects behind its inner pointers");
    }
    if (!__cordon_argument_signed(0, allowed)) {
        return 0;
    }
    nodes_made += depth > 0;
    return 1;
}

void __cordon_argument_descend(int depth)
{
    if (depth > DEEPEST) {
        __cordon_give_up(CORDON_BOUNDED, "an argument that is nested more than 24 deep");
    }
}

void __cordon_argument_retain(const void *start, int64_t size)
{
    int is_dropped_later = is_in_sequence && __cordon_argument_is_proof();
    struct root *root = __cordon_allocate(sizeof *root + (size_t)size,
                                          is_dropped_later ? CORDON_HEAP_ZEROED : CORDON_LIBRARY);
    __cordon_copy(root->bytes, start, (size_t)size);
    root->next = roots;
    roots = root;
}

void __cordon_argument_end_call(void)
{
    is_in_sequence = 1;
    callbacks_running = nodes_made = is_cut = 0;
    bounds_vary = -1;
    __cordon_preconditions = NULL;
    __cordon_end_call(&roots);
}

void *__cordon_argument_token(int may_be_null)
{
    uint64_t most = __cordon_argument_is_proof() ? UINTPTR_MAX : MOST_TOKENS;
    return (void *)(uintptr_t)__cordon_argument_unsigned(!may_be_null, most);
}

/* The first eight bytes stand for the whole, since the widest floats end in padding. */
void __cordon_argument_result(const void *start, int64_t size)
{
    uint64_t value = 0;
    __cordon_copy(&value, start, (size_t)lesser(size, sizeof value));
    __cordon_observe_result(value);
}

void __cordon_argument_store_bits(char *place, unsigned bit, unsigned width, uint64_t value)
{
    for (unsigned i = 0; i < width; i++, bit++) {
        place[bit / 8] |= (char)((value >> i & 1) << bit % 8);
    }
}

void __cordon_argument_enter_callback(void)
{
    callbacks_running++;
}

void __cordon_argument_leave_callback(void)
{
    callbacks_running--;
}
