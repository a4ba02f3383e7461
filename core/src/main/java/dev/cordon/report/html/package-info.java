/** Reports as HTML pages that need no other file. */
@NullMarked
package dev.cordon.report.html;

import org.jspecify.annotations.NullMarked;
