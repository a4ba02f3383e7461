/** Reads and writes JSON, over Jackson's streams. */
@NullMarked
package dev.cordon.json;

import org.jspecify.annotations.NullMarked;
