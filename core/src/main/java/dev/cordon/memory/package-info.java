/** Objects, pointers and their contents, and the rules that say which access or free is valid. */
@NullMarked
package dev.cordon.memory;

import org.jspecify.annotations.NullMarked;
