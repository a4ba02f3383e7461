with Interfaces.C; use Interfaces.C;

package body Bounds_Test is

   function Test_Out_Of_Bounds_Arithmetic (Offset_Multiplier : int) return int
     with Import, Convention => C, External_Name => "test_out_of_bounds_arithmetic";

   procedure Execute_Test (Offset_Multiplier : Integer) is
      Ignored : constant int := Test_Out_Of_Bounds_Arithmetic (int (Offset_Multiplier));
   begin
      null;
   end Execute_Test;

end Bounds_Test;
