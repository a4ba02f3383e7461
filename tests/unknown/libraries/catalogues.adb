--  expect: unknown(contract)
--  entry: Catalogues.Title Catalogues.Copy
--  options: --timeout 3
--  A client neither uses what it has deleted, nor trades a default size for one that fills the stack.
package body Catalogues is
   procedure Load (Item : in out Catalogue; Title : Character) is
   begin
      Item.Stored := Title;
      Item.Title := Item.Stored'Unchecked_Access;
   end Load;

   procedure Delete (Item : in out Catalogue) is
   begin
      Item.Title := null;
   end Delete;

   function Title (Item : Catalogue) return Character is (Item.Title.all);

   procedure Copy (Buffer_Size : Positive := 1024) is
      Buffer : String (1 .. Buffer_Size);
   begin
      Buffer (Buffer'Last) := ' ';
   end Copy;
end Catalogues;
