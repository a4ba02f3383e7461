// expect: false(valid-deref)
// entry: reader_next
// options: --timeout 10
// A call before reader_set_source fails at the same line as the fault of a correct client.
#include <stdlib.h>

struct reader {
    const int *source;
    int taken;
};

static const int samples[4] = {1, 2, 3, 4};

struct reader *reader_new(void)
{
    return calloc(1, sizeof(struct reader));
}

void reader_set_source(struct reader *reader)
{
    reader->source = samples;
}

int reader_next(struct reader *reader, int command)
{
    int sample = *reader->source; // fault
    reader->taken = (reader->taken + 1) % 3;
    if (command == 77 && reader->taken == 2)
        reader->source = NULL;
    return sample;
}

void reader_free(struct reader *reader)
{
    free(reader);
}
