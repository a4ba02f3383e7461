--  expect: false(valid-deref)
--  Variables that a nested subprogram captures keep their own bounds.
procedure Captured_Neighbour is
   pragma Suppress (All_Checks);
   Before : array (1 .. 4) of Integer := (others => 0);
   After  : array (1 .. 4) of Integer := (others => 0);

   procedure Mark (Index : Integer) is
   begin
      After (Index) := Before (1) + After (1); --  fault
   end Mark;
begin
   Mark (5);
end Captured_Neighbour;
