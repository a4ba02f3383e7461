--  expect: false(no-crash)
--  options: --all-entries --timeout 5
--  An assertion that also reads a handle, a result or a function checks the package's own work.
package body Ledgers is
   function Width (Item : Span) return Word is (Item.High - Item.Low);

   procedure Book (Into : in out Ledger; Item : Span) is
   begin
      Into.Total := Into.Total + Item.Low;
      pragma Assert
        (Item.Low = 0  --  fault
         or else Into.Total >= Item.Low);
   end Book;

   procedure Order (Item : in out Span) is
   begin
      if Item.Low > Item.High then
         Item.Low := Item.High + 1;
      end if;
      pragma Assert (Item.Low <= Item.High);  --  fault
   end Order;

   function Middle (Item : Span) return Word is
      Result : constant Word := (Item.Low + Item.High) / 2;
   begin
      pragma Assert (Item.Low > Item.High or Result >= Item.Low);  --  fault
      return Result;
   end Middle;

   procedure Probe (Item : Span) is
   begin
      pragma Assert (Width (Item) <= Item.High);  --  fault
   end Probe;
end Ledgers;
