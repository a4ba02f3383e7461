-- expect: false(no-crash)
-- kind: runtime-check runtime-check runtime-check runtime-check runtime-check runtime-check
-- options: --all-entries
-- A failed check is a finding however it is raised again. The last two raise on purpose.
with Ada.Exceptions; use Ada.Exceptions;

package body Raised_Again is
   Table : array (1 .. 4) of Integer := (others => 0);
   Kept : Exception_Occurrence_Access;
   Refused : exception;

   function By_Statement (I : Integer) return Integer is
   begin
      return Table (I); -- fault
   exception
      when others => raise;
   end By_Statement;

   function By_Occurrence (I : Integer) return Integer is
   begin
      return Table (I); -- fault
   exception
      when E : others => Reraise_Occurrence (E);
   end By_Occurrence;

   function From_A_Copy (I : Integer) return Integer is
      Saved : Exception_Occurrence;
   begin
      begin
         return Table (I); -- fault
      exception
         when E : others => Save_Occurrence (Saved, E);
      end;
      begin
         raise Refused;
      exception
         when Refused => null;
      end;
      Reraise_Occurrence (Saved);
      return 0;
   end From_A_Copy;

   function From_The_Heap (I : Integer) return Integer is
   begin
      begin
         return Table (I); -- fault
      exception
         when E : others => Kept := Save_Occurrence (E);
      end;
      Reraise_Occurrence (Kept.all);
      return 0;
   end From_The_Heap;

   function By_Identity (I : Integer) return Integer is
   begin
      return Table (I); -- fault
   exception
      when E : others => Raise_Exception (Exception_Identity (E), "in a look-up");
   end By_Identity;

   function Misuse (I : Integer) return Integer is
   begin
      return (if I = 0 then Integer'Value ("none") else I); -- fault
   exception
      when E : others => Reraise_Occurrence (E);
   end Misuse;

   function Translated (I : Integer) return Integer is
   begin
      return Table (I);
   exception
      when E : others => raise Refused with Exception_Name (E);
   end Translated;

   function On_Purpose (I : Integer) return Integer is
   begin
      if I < 0 then
         raise Constraint_Error with "raised_again.adb:7 range check failed";
      end if;
      return I;
   exception
      when E : others => Reraise_Occurrence (E);
   end On_Purpose;
end Raised_Again;
