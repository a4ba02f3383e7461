/**
 * What every format of report offers. The formats themselves are in the packages below this one.
 */
@NullMarked
package dev.cordon.report;

import org.jspecify.annotations.NullMarked;
