with Ada.Text_IO;
with Bounds_Test;

procedure Test_Bounds_Ada is
begin
   Bounds_Test.Execute_Test (Offset_Multiplier => 1);
   Ada.Text_IO.Put_Line ("The bounds test ran to its end.");
end Test_Bounds_Ada;
