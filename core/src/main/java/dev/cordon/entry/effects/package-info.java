/**
 * What each function does with its arguments and with the program's variables, read from its code.
 */
@NullMarked
package dev.cordon.entry.effects;

import org.jspecify.annotations.NullMarked;
