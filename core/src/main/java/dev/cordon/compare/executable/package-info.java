/** Builds a project and its drivers natively, once for each tool. */
@NullMarked
package dev.cordon.compare.executable;

import org.jspecify.annotations.NullMarked;
