// expect: true
// options: --all-entries
// A callback lends as many bytes as it says, in each of the three usual ways.
#include <stddef.h>

int by_parameter(unsigned (*pull)(void *, const unsigned char **), void *user)
{
    const unsigned char *bytes;
    unsigned count = pull(user, &bytes);
    return count > 0 ? bytes[count - 1] : 0;
}

int by_result(const char *(*pull)(void *, size_t *), void *user)
{
    size_t count;
    const char *bytes = pull(user, &count);
    return count > 0 ? bytes[count - 1] : 0;
}

int with_status(int (*pull)(void *, const void **, size_t *), void *user)
{
    const void *bytes;
    size_t count;
    return pull(user, &bytes, &count) == 0 && count > 0 ? ((const char *)bytes)[count - 1] : 0;
}
