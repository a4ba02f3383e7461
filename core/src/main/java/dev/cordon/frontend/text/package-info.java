/** The text of C, where it is read without the compiler. */
@NullMarked
package dev.cordon.frontend.text;

import org.jspecify.annotations.NullMarked;
