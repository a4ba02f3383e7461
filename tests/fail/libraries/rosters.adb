--  expect: false(no-crash)
--  entry: Rosters.First Rosters.Print
--  options: --timeout 5
--  To delete an element does not end its container, and a size without a default is the caller's data.
package body Rosters is
   procedure Create (Item : in out Roster) is
   begin
      Item.First := Item.Stored'Unchecked_Access;
   end Create;

   procedure Delete (Item : in out Roster; Index : Positive) is
   begin
      if Index = 1 then
         Item.First := null;
      end if;
   end Delete;

   function First (Item : Roster) return Character is (Item.First.all);  --  fault

   procedure Print (Length : Positive) is
      Line : String (1 .. Length);  --  fault
   begin
      Line (Line'Last) := ' ';
   end Print;
end Rosters;
