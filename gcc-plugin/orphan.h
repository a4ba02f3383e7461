#ifndef CORDON_ORPHAN_H
#define CORDON_ORPHAN_H

// Makes the compiler end once the file that CORDON_PROCESS names is gone, and so Cordon with it.
// A timer looks, since the compiler may be waiting for a pipe.
void end_when_orphaned();

#endif
