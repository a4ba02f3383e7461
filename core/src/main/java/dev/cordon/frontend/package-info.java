/** Turns sources into a program: has GCC export them, then links and lowers the exports. */
@NullMarked
package dev.cordon.frontend;

import org.jspecify.annotations.NullMarked;
