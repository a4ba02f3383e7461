/** Puts the same entry points before Cordon, native detectors and fuzzers, and modelled CHERI. */
@NullMarked
package dev.cordon.compare;

import org.jspecify.annotations.NullMarked;
