/** The paths and source lines that reports quote. */
@NullMarked
package dev.cordon.report.source;

import org.jspecify.annotations.NullMarked;
