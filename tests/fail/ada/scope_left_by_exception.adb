--  expect: false(valid-deref)
--  An exception ends the objects of the blocks that it leaves.
procedure Scope_Left_By_Exception is
   type Link is access all Integer;
   Kept : Link;

   procedure Refuse is
   begin
      raise Program_Error;
   end Refuse;
begin
   declare
      Local : aliased Integer := 1;
   begin
      Kept := Local'Unchecked_Access;
      Refuse;
   end;
exception
   when Program_Error =>
      Kept.all := 2; --  fault
end Scope_Left_By_Exception;
