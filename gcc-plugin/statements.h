// Describes the control-flow graph of a function. A statement is (kind location ...).
#ifndef CORDON_STATEMENTS_H
#define CORDON_STATEMENTS_H

#include "lines.h"

// (body end-location static-chain (parameters (parameter local passed-type)...) block...).
// A block is (block index statement...) and ends in a jump; the first block is the entry.
Item export_body(Lines &lines, function *code);

#endif
