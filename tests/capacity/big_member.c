// A large member bounds a pointer that goes through an integer, a union and single bytes.
#include "capacity.h"

static struct picture { int width; char pixels[3 << 20]; char name[8]; } picture;

int main(void)
{
    union { char *pointer; uintptr_t number; } pun = {stored(picture.pixels)};
    pun.number += sizeof picture.pixels - 1;
    char *copy;
    for (size_t i = 0; i < sizeof copy; i++)
        ((char *)&copy)[i] = ((char *)&pun)[i];
    char *whole = stored(&picture);
    assert(copy + 1 == picture.name && copy > whole && copy < whole + sizeof picture);
    assert(pun.number - (uintptr_t)whole == offsetof(struct picture, name) - 1);
    struct picture *owner = (struct picture *)(copy + 1 - offsetof(struct picture, name));
    owner->width = 1;
    copy[slip()] = 1; // fault
}
