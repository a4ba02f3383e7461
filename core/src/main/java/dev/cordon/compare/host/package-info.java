/** Runs processes on the host within limits, and leaves none behind. */
@NullMarked
package dev.cordon.compare.host;

import org.jspecify.annotations.NullMarked;
