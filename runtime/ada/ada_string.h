#ifndef CORDON_ADA_STRING_H
#define CORDON_ADA_STRING_H

struct bounds {
    int first, last;
};

/* A parameter or a result of Ada's type String. */
struct string {
    char *characters;
    const struct bounds *bounds;
};

#endif
