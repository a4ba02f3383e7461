/** The subprograms and types of a project, as the compiler describes them. */
@NullMarked
package dev.cordon.entry.types;

import org.jspecify.annotations.NullMarked;
