separate (Local_Types)
package body Counters is
   overriding procedure Advance (Item : in out Tally) is
   begin
      Item.Count := Item.Count + Step;
   end Advance;
end Counters;
