package body Contracts is
   function By_Pragma (Byte : Unsigned_8; C : Character) return Integer is
     (Table (Integer (Byte)));

   procedure Handles (I : Integer) is
   begin
      Table (I) := 2;
   exception
      when Constraint_Error =>
         null;
   end Handles;

   procedure Refuses (I : Integer) is
   begin
      if I < 0 then
         raise Refused;
      end if;
   end Refuses;
end Contracts;
