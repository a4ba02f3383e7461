package body Tickets is
   Seats : constant String := "ABC";

   function Open return Desk is (Sold => 1);

   procedure Sell (At_Desk : in out Desk) is
   begin
      At_Desk.Sold := Natural'Min (At_Desk.Sold + 1, 4);
      if At_Desk.Sold > 3 then
         raise Sold_Out;
      end if;
   end Sell;

   function Last_Seat (At_Desk : Desk) return Character is (Seats (At_Desk.Sold)); --  fault
end Tickets;
