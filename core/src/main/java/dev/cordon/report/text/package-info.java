/** Reports for the terminal. */
@NullMarked
package dev.cordon.report.text;

import org.jspecify.annotations.NullMarked;
