/**
 * Symbolic execution: explores all paths, the neighbours of one input, or the paths between cut
 * points.
 */
@NullMarked
package dev.cordon.search;

import org.jspecify.annotations.NullMarked;
