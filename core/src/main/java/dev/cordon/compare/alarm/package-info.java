/** Reads what native detectors report, and decides which fault a report is about. */
@NullMarked
package dev.cordon.compare.alarm;

import org.jspecify.annotations.NullMarked;
