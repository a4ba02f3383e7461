package body Positions is
   function Column_Of (Item : Position) return int is
   begin
      return Item.Column; -- fault
   end Column_Of;
end Positions;
