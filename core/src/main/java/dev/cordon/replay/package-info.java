/** Runs a program once on concrete input. Only a fault that such a run shows is ever reported. */
@NullMarked
package dev.cordon.replay;

import org.jspecify.annotations.NullMarked;
