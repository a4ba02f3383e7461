-- expect: false(valid-deref)
-- kind: use-after-scope
-- A variable that a nested subprogram uses still dies at the end of its block.
procedure Captured_Outlives_Block is
   type Reference is access all Integer;
   Kept : Reference;
begin
   declare
      Count : aliased Integer := 1;
      function Next return Integer is (Count + 1);
   begin
      Kept := Count'Unchecked_Access;
      Count := Next;
   end;
   Kept.all := 3; -- fault
end Captured_Outlives_Block;
