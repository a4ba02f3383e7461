--  Enters out_of_bounds_arithmetic.c.
package Bounds_Test is

   procedure Execute_Test (Offset_Multiplier : Integer);

end Bounds_Test;
