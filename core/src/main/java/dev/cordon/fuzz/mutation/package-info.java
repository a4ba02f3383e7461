/** Makes new samples from old ones. */
@NullMarked
package dev.cordon.fuzz.mutation;

import org.jspecify.annotations.NullMarked;
