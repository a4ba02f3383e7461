// Finds, in C, the places where a pointer's bounds change although GIMPLE shows no operation.
#ifndef CORDON_BOUNDS_H
#define CORDON_BOUNDS_H

#include "lines.h"

// A pointer that is used as one of another type. If it points to a struct with arrays, that is
// (whole_struct type pointer struct-type), and otherwise just the pointer.
Item export_converted(Lines &lines, tree pointer, tree wanted);

// An argument of a call, converted in the same way. One at which a copy of varying length starts in
// a scalar member is (scalar_member type pointer field).
Item export_argument(Lines &lines, function *code, gcall *call, unsigned index);

// For `p + i * size` within `p[i]`, the statement (index location i size). Otherwise nothing.
Item export_scaled_index(Lines &lines, gimple *statement);

#endif
