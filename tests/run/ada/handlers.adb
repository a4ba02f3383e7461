--  expect: native
--  Handlers, messages, re-raising, saved occurrences and the language's own checks.
with Ada.Assertions;
with Ada.Exceptions; use Ada.Exceptions;
with Ada.Text_IO;    use Ada.Text_IO;

procedure Handlers is
   Refused : exception;
   type Digit is range 0 .. 9;
   type Cell is access all Integer;
   Present : aliased Integer := 1;
   Table : constant array (1 .. 3) of Integer := (4, 5, 6);
   Saved : Exception_Occurrence;

   function Half (Value : Integer) return Integer is (Value / 2)
     with Pre => Value mod 2 = 0;

   procedure Fail (Way : Integer) is
      Nothing : constant Cell := (if Way = 5 then null else Present'Access);
   begin
      case Way is
         when 1 => Put_Line (Digit'Image (Digit (Way + 9)));
         when 2 => Put_Line (Integer'Image (Table (Way + 2)));
         when 3 => Put_Line (Integer'Image (Integer'Last - 1 + Way));
         when 4 => Put_Line (Integer'Image (10 / (Way - 4)));
         when 5 => Put_Line (Integer'Image (Nothing.all));
         when 6 => raise Refused with "way" & Way'Image;
         when 7 => Put_Line (Integer'Image (Half (Way)));
         when 8 => pragma Assert (Way < 8, "too far");
         when others => Put_Line (Integer'Image (Integer'Value ("1x")));
      end case;
   end Fail;

   procedure Pass_On is
   begin
      raise Refused;
   exception
      when Constraint_Error => Put_Line ("wrong handler");
      when others =>
         Put_Line ("passing on");
         raise;
   end Pass_On;
begin
   for Way in 1 .. 9 loop
      begin
         Fail (Way);
      exception
         when Ada.Assertions.Assertion_Error => Put_Line ("assertion");
         when E : Constraint_Error | Refused =>
            Put_Line (Exception_Name (E) & ": " & Exception_Message (E));
      end;
   end loop;
   begin
      Pass_On;
   exception
      when E : Refused =>
         Save_Occurrence (Saved, E);
         begin
            raise Program_Error with "inner";
         exception
            when Inner : others => Put_Line (Exception_Message (Inner));
         end;
   end;
   Reraise_Occurrence (Saved);
exception
   when E : others =>
      Put_Line (Boolean'Image (Exception_Identity (E) = Refused'Identity));
      Put (Exception_Information (E));
end Handlers;
