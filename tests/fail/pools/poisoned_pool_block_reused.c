// expect: false(valid-deref)
// fuzzer: differs
// A block is written after its return to a static pool that carries the usual ASan annotations.
#include <sanitizer/asan_interface.h>
#include <stddef.h>

extern int __VERIFIER_nondet_int(void);

struct frame {
    struct frame *next;
    long retries;
    char bytes[16];
};

static struct frame frames[4];
static struct frame *spare;

static void give(struct frame *frame)
{
    frame->next = spare;
    spare = frame;
    ASAN_POISON_MEMORY_REGION(frame, sizeof *frame);
}

static struct frame *take(void)
{
    struct frame *frame = spare;
    ASAN_UNPOISON_MEMORY_REGION(frame, sizeof *frame);
    spare = frame->next;
    return frame;
}

int main(void)
{
    for (int i = 0; i < 4; i++)
        give(&frames[i]);
    struct frame *frame = take();
    frame->retries = 0;
    if (__VERIFIER_nondet_int() == 12)
        give(frame);
    frame->retries++; // fault
    return 0;
}
