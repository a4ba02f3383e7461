/**
 * Selects the entry points of a check, links each, and says which assumptions a finding rests on.
 */
@NullMarked
package dev.cordon.check.entrypoint;

import org.jspecify.annotations.NullMarked;
