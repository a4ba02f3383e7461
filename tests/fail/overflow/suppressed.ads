package Suppressed is
   subtype Percent is Integer range 0 .. 100;
   type Table is array (1 .. 4) of Integer;

   function Sum (Left, Right : Integer) return Integer;
   function Narrowed (Wide : Long_Integer) return Short_Integer;
   function Share (Part : Integer) return Percent;
   function Checked_Sum (Left, Right : Integer) return Integer;
   function Guarded (Part : Integer) return Percent;
   function After_Stray_Index (Index : Integer) return Integer;
end Suppressed;
