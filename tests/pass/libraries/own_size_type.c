// expect: true
// options: --all-entries
// A library's own type of sizes marks the length, whatever the parameter is called.
typedef unsigned long ring_size_t;

void ring_peek(ring_size_t skip_count, unsigned char *data, ring_size_t wanted)
{
    if (wanted > 0)
        data[wanted - 1] = (unsigned char)skip_count;
}
