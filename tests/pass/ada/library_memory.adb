--  expect: true
--  What the run time allocates for itself is never a leak.
with Ada.Containers.Vectors;
with Ada.Strings.Unbounded; use Ada.Strings.Unbounded;
with Ada.Text_IO;

procedure Library_Memory is
   function Any return Integer with Import, External_Name => "__VERIFIER_nondet_int";
   package Lines is new Ada.Containers.Vectors (Positive, Unbounded_String);
   Book : Lines.Vector;

   protected Counter is
      procedure Step;
   private
      Count : Natural := 0;
   end Counter;

   protected body Counter is
      procedure Step is
      begin
         Count := Count + 1;
      end Step;
   end Counter;
begin
   for Page in 1 .. Any mod 3 loop
      Book.Append (To_Unbounded_String ("page" & Page'Image));
      Counter.Step;
   end loop;
   Ada.Text_IO.Put_Line (To_String (Book.Element (2)));
exception
   when Constraint_Error => null;
end Library_Memory;
