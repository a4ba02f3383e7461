package dev.cordon.frontend.lower;

import dev.cordon.ir.Operand;

/** The value of a complex number, or GCC's pair of a result and its overflow flag. */
record ComplexValue(Operand real, Operand imaginary) {}
