/** Where the target's calling convention puts the arguments and the result of a call. */
@NullMarked
package dev.cordon.frontend.abi;

import org.jspecify.annotations.NullMarked;
