package Suppressed is
   subtype Percent is Integer range 0 .. 100;

   function Sum (Left, Right : Integer) return Integer;
   function Narrowed (Wide : Long_Integer) return Short_Integer;
   function Share (Part : Integer) return Percent;
   function Checked_Sum (Left, Right : Integer) return Integer;
   function Guarded (Part : Integer) return Percent;
   function After_Wrong_Variant (Is_Low : Boolean) return Integer;
end Suppressed;
