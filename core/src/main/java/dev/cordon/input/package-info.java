/** The concrete inputs that decide a run. */
@NullMarked
package dev.cordon.input;

import org.jspecify.annotations.NullMarked;
