/** An input in the form that the fuzzer edits, feeds to a run and stores. */
@NullMarked
package dev.cordon.fuzz.sample;

import org.jspecify.annotations.NullMarked;
