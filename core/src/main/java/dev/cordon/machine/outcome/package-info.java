/** What a search or a replay has found: counterexamples, and reasons for an unknown verdict. */
@NullMarked
package dev.cordon.machine.outcome;

import org.jspecify.annotations.NullMarked;
