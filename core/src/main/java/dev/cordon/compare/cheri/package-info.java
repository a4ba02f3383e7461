/** CHERI's rules as a policy on Cordon's machine. The sources are cited in docs/compare.md. */
@NullMarked
package dev.cordon.compare.cheri;

import org.jspecify.annotations.NullMarked;
