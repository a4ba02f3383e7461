/** Reports for spreadsheets. */
@NullMarked
package dev.cordon.report.csv;

import org.jspecify.annotations.NullMarked;
