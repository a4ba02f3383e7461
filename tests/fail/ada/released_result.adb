--  expect: false(valid-deref)
--  A result on the secondary stack ends when its block is left.
with System;

procedure Released_Result is
   function Stars (Count : Natural) return String is (1 .. Count => '*');
   Where : System.Address;
begin
   declare
      Line : constant String := Stars (5);
   begin
      Where := Line'Address;
   end;
   declare
      First : Character with Import, Volatile, Address => Where;
   begin
      First := '-'; --  fault
   end;
end Released_Result;
