// Cordon switches assertions on in every unit. One that the user's build lacks must not change what
// the program does, so it is guarded against the handlers that would take its failure.
#ifndef CORDON_ADA_ASSERTIONS_H
#define CORDON_ADA_ASSERTIONS_H

#include "ada_trees.h"

// `build` says whether the user's own build enables assertions, as in ada.h.

// Takes a pragma, or what it was expanded to.
void note_assertion_pragma(cordon::gnat::Node node);
void note_exception_handler(cordon::gnat::Node handler, const std::string &build);

// Decides, once all pragmas are noted, which assertions only Cordon has switched on.
void choose_added_assertions(const std::string &build);

// The same statement, with the calls of runtime/ada/assertions.c that it needs.
tree with_assertion_guards(tree statement);

#endif
