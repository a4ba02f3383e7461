// Arithmetic with few branches: a bitwise CRC, a mixing schedule, modular powers and a filter.
#include <stddef.h>
#include <stdint.h>

volatile uint64_t result;

static uint32_t rotate(uint32_t word, int count)
{
    return word >> count | word << (32 - count);
}

static uint32_t crc(const uint8_t *data, size_t size)
{
    uint32_t sum = ~0u;
    for (size_t i = 0; i < size; i++) {
        sum ^= data[i];
        for (int bit = 0; bit < 8; bit++) {
            sum = sum >> 1 ^ (0xedb88320u & -(sum & 1));
        }
    }
    return ~sum;
}

static uint32_t mix(uint32_t seed)
{
    uint32_t words[64], a = seed, b = ~seed, c = 1;
    for (int i = 0; i < 16; i++) {
        words[i] = seed * (2 * i + 1);
    }
    for (int i = 16; i < 64; i++) {
        uint32_t early = words[i - 15], late = words[i - 2];
        words[i] = words[i - 16] + words[i - 7] + (rotate(early, 7) ^ early >> 3) +
                   (rotate(late, 17) ^ late >> 10);
    }
    for (int i = 0; i < 64; i++) {
        uint32_t next = rotate(a, 6) + ((a & b) ^ (~a & c)) + words[i];
        c = b;
        b = a;
        a = next;
    }
    return a;
}

static uint64_t power(uint64_t base, uint32_t exponent)
{
    uint64_t product = 1;
    for (; exponent != 0; exponent >>= 1) {
        if (exponent & 1) {
            product = product * base % 1000000007;
        }
        base = base * base % 1000000007;
    }
    return product;
}

static double filter(const uint8_t *data, size_t size)
{
    double level = 0, slope = 0;
    for (size_t i = 0; i < size; i++) {
        slope = 0.9 * slope + 0.1 * (data[i] - level);
        level += slope / 2;
    }
    return level;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint32_t sum = crc(data, size);
    for (size_t i = 0; i < size; i += 16) {
        sum = mix(sum + data[i]);
    }
    result = power(size + 2, sum) + (int64_t)filter(data, size);
    return 0;
}
