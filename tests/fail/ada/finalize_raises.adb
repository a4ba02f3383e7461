-- expect: false(no-crash)
-- A check fails in Finalize, and Program_Error leaves the main program.
with Ada.Finalization;
procedure Finalize_Raises is
   Count : Natural := 0;
   type Box is new Ada.Finalization.Controlled with null record;
   overriding procedure Finalize (B : in out Box);
   procedure Finalize (B : in out Box) is
   begin
      Count := Count - 1; -- fault
   end Finalize;
   A : Box;
begin
   null;
end Finalize_Raises;
