/** Marks the findings that a baseline knows or a suppression covers, and ranks the others. */
@NullMarked
package dev.cordon.report.baseline;

import org.jspecify.annotations.NullMarked;
