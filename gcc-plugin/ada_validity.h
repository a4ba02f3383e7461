// 'Valid and 'Valid_Scalars may test an object that has no value (RM 13.9.2).
#ifndef CORDON_ADA_VALIDITY_H
#define CORDON_ADA_VALIDITY_H

#include "ada_trees.h"

// Takes what an attribute was expanded to.
void note_validity_attribute(cordon::gnat::Node node);

// If the expression is such a test, the bits that it reads get any value where they have none.
void let_validity_test_read_anything(tree expression);

#endif
