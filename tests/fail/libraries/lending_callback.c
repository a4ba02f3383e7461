// expect: false(valid-deref)
// options: --all-entries
// The library reads one byte more than a callback lends it.
int last_byte(unsigned (*pull)(void *user, const unsigned char **bytes), void *user)
{
    const unsigned char *bytes;
    unsigned count = pull(user, &bytes);
    return count > 2 && bytes[0] == 'x' ? bytes[count] : 0; // fault
}
