/** Lowers the exported trees of one function or global to the IR. */
@NullMarked
package dev.cordon.frontend.lower;

import org.jspecify.annotations.NullMarked;
