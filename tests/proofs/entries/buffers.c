// Functions over a pointer with its length, and over strings.
#include <stddef.h>
#include <string.h>

long sum(const int *values, size_t count)
{
    long total = 0;
    for (size_t i = 0; i < count; i++)
        total += values[i];
    return total;
}

size_t lower_bound(const int *values, size_t count, int key)
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (values[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void sort(int *values, int count)
{
    for (int i = 1; i < count; i++) {
        int moved = values[i], j = i;
        for (; j > 0 && values[j - 1] > moved; j--)
            values[j] = values[j - 1];
        values[j] = moved;
    }
}

unsigned checksum(const unsigned char *data, size_t length)
{
    unsigned state = 0;
    while (length--)
        state = state * 31 + *data++;
    return state;
}

int words(const char *text)
{
    int count = 0;
    while (*text) {
        while (*text == ' ')
            text++;
        count += *text != 0;
        while (*text && *text != ' ')
            text++;
    }
    return count;
}

void trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        text[--length] = 0;
}
