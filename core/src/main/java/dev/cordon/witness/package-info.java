/** Writes and reads SV-COMP's witnesses: GraphML 1.0 and YAML 2.0. */
@NullMarked
package dev.cordon.witness;

import org.jspecify.annotations.NullMarked;
