-- expect: false(no-overflow)
-- options: --all-entries --checks no-overflow
-- kind: signed-overflow out-of-range out-of-range signed-overflow
-- Only a check that is suppressed counts: any other raises an exception, as it should.
package body Suppressed is
   function Sum (Left, Right : Integer) return Integer is
      pragma Suppress (Overflow_Check);
   begin
      return Left + Right; -- fault
   end Sum;

   function Narrowed (Wide : Long_Integer) return Short_Integer is
      pragma Suppress (All_Checks);
   begin
      return Short_Integer (Wide); -- fault
   end Narrowed;

   function Share (Part : Integer) return Percent is
      pragma Suppress (Range_Check);
   begin
      return Part; -- fault
   end Share;

   function Checked_Sum (Left, Right : Integer) return Integer is
   begin
      return Left + Right;
   end Checked_Sum;

   function Guarded (Part : Integer) return Percent is
      pragma Suppress (All_Checks);
   begin
      return (if Part in 1 .. 101 then Part - 1 else 0);
   end Guarded;

   --  The suppressed discriminant check raises nothing, so the sum is reached.
   function After_Wrong_Variant (Is_Low : Boolean) return Integer is
      pragma Suppress (All_Checks);
      type Either (Has_Low : Boolean := False) is record
         case Has_Low is
            when True => Low : Integer;
            when False => High : Integer;
         end case;
      end record;
      Item : Either := (False, Integer'Last);
   begin
      if Is_Low then
         Item := (True, 0);
      end if;
      return Item.Low + 1; -- fault
   end After_Wrong_Variant;
end Suppressed;
