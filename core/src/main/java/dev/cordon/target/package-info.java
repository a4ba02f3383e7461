/** The machines that programs are checked for. */
@NullMarked
package dev.cordon.target;

import org.jspecify.annotations.NullMarked;
