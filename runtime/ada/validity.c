/* 'Valid, which may test an object that has no value. Such an object may hold any bits. */
#include "model.h"

uint64_t __cordon_ada_any_if_unset(uint64_t value) {
    uint64_t unset = __cordon_unset_bits(value);
    if (unset == 0) {
        return value;
    }
    uint64_t any = __cordon_choose("unset bits under 'Valid", CORDON_UNSIGNED, 0, UINT64_MAX);
    return (value & ~unset) | (any & unset);
}

/* Ada's Boolean is a whole byte. */
#define FLOAT_TEST(unit, leading_bits) \
    uint8_t __real_system__##unit##__valid(const leading_bits *value, int level); \
    uint8_t system__##unit##__valid(const leading_bits *value, int level) { \
        return __cordon_unset_bits(*value) == 0 \
                   ? __real_system__##unit##__valid(value, level) \
                   : __cordon_choose("an unset float is 'Valid", CORDON_UNSIGNED, 0, 1); \
    }

FLOAT_TEST(fat_flt__attr_float, uint32_t)
FLOAT_TEST(fat_lflt__attr_long_float, uint64_t)
FLOAT_TEST(fat_llf__attr_long_long_float, uint64_t)
