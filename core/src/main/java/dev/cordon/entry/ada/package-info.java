/** Drivers for Ada subprograms, with one factory for each family of types. */
@NullMarked
package dev.cordon.entry.ada;

import org.jspecify.annotations.NullMarked;
