/** What the formats share: how they write text, colours, times, versions and JSON. */
@NullMarked
package dev.cordon.report.format;

import org.jspecify.annotations.NullMarked;
