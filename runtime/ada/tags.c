/* The external tag of a type that is declared in a subprogram holds the address of its dispatch
 * table. Addresses are unspecified, so each digit would split the path; a serial number stands in.
 */
#include "ada_string.h"
#include "model.h"

#include <string.h>

struct image {
    struct bounds bounds;
    char digits[2 * sizeof(unsigned)];
};

void *system__secondary_stack__ss_allocate(size_t size);
void *__real_ada__tags__internal_tag(struct string external);

/* Calls of System.Address_Image that make an external tag are lowered to this. */
struct string __cordon_ada_tag_image(void) {
    static unsigned serial;
    struct image *image = system__secondary_stack__ss_allocate(sizeof *image);
    unsigned rest = ++serial;
    image->bounds = (struct bounds){1, sizeof image->digits};
    for (size_t place = sizeof image->digits; place > 0; rest /= 16) {
        image->digits[--place] = "0123456789ABCDEF"[rest % 16];
    }
    return (struct string){image->digits, &image->bounds};
}

void *ada__tags__internal_tag(struct string external) {
    static const char prefix[] = "Internal tag at ";
    if (external.bounds->last >= (long)external.bounds->first + (long)sizeof prefix
        && memcmp(external.characters, prefix, sizeof prefix - 1) == 0) {
        __cordon_give_up(CORDON_UNSUPPORTED, "reading back the external tag of a nested type");
    }
    return __real_ada__tags__internal_tag(external);
}

/* GNAT's own Ada.Tags.DT loads half of the table's first entry for nothing, which would make the
 * address of that subprogram an input. The entries follow a header of eight bytes and three words. */
void *ada__tags__dt(void **tag) { return (char *)(tag - 3) - 8; }
