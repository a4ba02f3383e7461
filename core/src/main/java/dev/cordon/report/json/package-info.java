/** Reports for scripts, and the files in which findings are saved. */
@NullMarked
package dev.cordon.report.json;

import org.jspecify.annotations.NullMarked;
