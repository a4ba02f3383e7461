/** The results of a check, for each entry point and for all, and what is saved of a finding. */
@NullMarked
package dev.cordon.check.result;

import org.jspecify.annotations.NullMarked;
