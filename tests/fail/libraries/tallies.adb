package body Tallies is
   procedure Tally_Init (Item : in out Tally) is
   begin
      Item.Last := 0;
   end Tally_Init;

   procedure Mark (Item : in out Tally) is
   begin
      Item.Last := Item.Last + 1;
      Item.Marks (Item.Last) := '|'; --  fault
   end Mark;
end Tallies;
