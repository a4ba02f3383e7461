--  expect: false(no-crash)
--  with: tickets.adb
--  options: --all-entries
--  An exception that is raised on purpose leaves the object in a state that a later call trips over.
package Tickets is
   Sold_Out : exception;
   type Desk (<>) is limited private;
   function Open return Desk;
   procedure Sell (At_Desk : in out Desk);
   function Last_Seat (At_Desk : Desk) return Character;
private
   type Desk is limited record
      Sold : Natural := 1;
   end record;
end Tickets;
