--  expect: native
--  Ada.Containers.
with Ada.Containers.Doubly_Linked_Lists;
with Ada.Containers.Indefinite_Hashed_Maps;
with Ada.Containers.Ordered_Sets;
with Ada.Containers.Vectors;
with Ada.Strings.Hash;
with Ada.Text_IO; use Ada.Text_IO;

procedure Collections is
   package Vectors is new Ada.Containers.Vectors (Positive, Integer);
   package Sorting is new Vectors.Generic_Sorting;
   package Lists is new Ada.Containers.Doubly_Linked_Lists (Character);
   package Sets is new Ada.Containers.Ordered_Sets (Integer);
   package Maps is new Ada.Containers.Indefinite_Hashed_Maps
     (String, Integer, Ada.Strings.Hash, "=");

   Numbers : Vectors.Vector;
   Letters : Lists.List;
   Seen    : Sets.Set;
   Ages    : Maps.Map;
begin
   for Index in 1 .. 12 loop
      Numbers.Append (Index * 7 mod 10);
      Seen.Include (Index * 6 mod 10);
      Letters.Prepend (Character'Val (64 + Index));
   end loop;
   Sorting.Sort (Numbers);
   Numbers (2) := 42;
   Numbers.Delete_First;
   for Number of Numbers loop
      Put (Number'Image);
   end loop;
   for Number of Seen loop
      Put (Number'Image);
   end loop;
   for Letter of reverse Letters loop
      Put (Letter);
   end loop;
   New_Line;
   Ages.Insert ("oak", 300);
   Ages.Insert ("birch", 60);
   Ages ("oak") := Ages ("oak") + 1;
   Ages.Delete ("birch");
   Put_Line (Ages.Element ("oak")'Image & Ages.Length'Image);
   Put_Line (Ages.Element ("birch")'Image);
exception
   when Constraint_Error => Put_Line ("no such key");
end Collections;
