package body Dials is
   Labels : constant String (1 .. 40) := (others => '*');

   procedure Turn (Item : in out Dial) is
   begin
      Item.Position := Item.Position mod 41 + 1;
   end Turn;

   function Label (Item : Dial) return Character is
   begin
      return Labels (Item.Position); --  fault
   end Label;
end Dials;
