/** Runs a build at the user's request, and records its compile commands. */
@NullMarked
package dev.cordon.capture;

import org.jspecify.annotations.NullMarked;
