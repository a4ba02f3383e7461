/**
 * The abstract machine, which runs one path of a program. This package holds what its callers give
 * it: settings, streams and limits.
 */
@NullMarked
package dev.cordon.machine;

import org.jspecify.annotations.NullMarked;
