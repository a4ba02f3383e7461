--  expect: false(no-crash)
--  kind: runtime-check
--  The checks of the standard library are run-time checks too.
with Ada.Containers.Vectors;

procedure Container_Check is
   function Any return Integer with Import, External_Name => "__VERIFIER_nondet_int";
   package Vectors is new Ada.Containers.Vectors (Positive, Integer);
   Pages : Vectors.Vector;
begin
   for Page in 1 .. Any mod 3 loop
      Pages.Append (Page);
   end loop;
   Pages.Append (Pages.Element (2)); --  fault
end Container_Check;
