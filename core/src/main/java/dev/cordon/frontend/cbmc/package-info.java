/** Translates CBMC's contracts and proof harnesses, which GCC cannot read, into plain C. */
@NullMarked
package dev.cordon.frontend.cbmc;

import org.jspecify.annotations.NullMarked;
