/** The bytes of one object, read and written at concrete or symbolic offsets. */
@NullMarked
package dev.cordon.memory.contents;

import org.jspecify.annotations.NullMarked;
