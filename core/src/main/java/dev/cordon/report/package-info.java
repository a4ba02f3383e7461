/** Tells people and scripts what was found: text, JSON and saved findings. */
@NullMarked
package dev.cordon.report;

import org.jspecify.annotations.NullMarked;
