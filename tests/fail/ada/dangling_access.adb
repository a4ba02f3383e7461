-- expect: false(valid-deref)
-- kind: use-after-free
-- A copy of an access value outlives the object.
with Ada.Unchecked_Deallocation;

procedure Dangling_Access is
   type Cell is record
      Key, Count : Integer;
   end record;
   type Cell_Access is access Cell;
   procedure Free is new Ada.Unchecked_Deallocation (Cell, Cell_Access);

   procedure Touch (Item : Cell_Access) is
   begin
      Item.Count := 1; -- fault
   end Touch;

   First : Cell_Access := new Cell'(1, 2);
   Copy  : constant Cell_Access := First;
begin
   Free (First);
   Touch (Copy);
end Dangling_Access;
