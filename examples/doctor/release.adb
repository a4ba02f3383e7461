--  Safe: the one block is used, and then released once.
with Ada.Unchecked_Deallocation;

procedure Release is
   type Reference is access Integer;
   procedure Free is new Ada.Unchecked_Deallocation (Integer, Reference);
   Count : Reference := new Integer'(1);
begin
   Count.all := Count.all + 1;
   Free (Count);
end Release;
