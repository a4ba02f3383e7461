/** A step of the build, which the jar does not hold. */
@NullMarked
package dev.cordon.desugar;

import org.jspecify.annotations.NullMarked;
