--  expect: false(no-crash)
--  The report names the failed check, not the handler that raises it again.
procedure Check_Leaves_Main is
   function Any return Integer with Import, External_Name => "__VERIFIER_nondet_int";
   Table : array (1 .. 4) of Integer := (others => 0);
   Tries : Natural := 0;

   procedure Mark (Index : Integer) is
   begin
      Table (Index) := 1; --  fault
   exception
      when Constraint_Error =>
         Tries := Tries + 1;
         raise;
   end Mark;
begin
   Mark (Any);
end Check_Leaves_Main;
