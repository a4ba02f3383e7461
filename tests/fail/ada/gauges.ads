package Gauges is
   type Level is range 0 .. 8;
   type Mode is (Idle, Slow, Fast);

   function Scale (Reading : Level) return Integer;
   function Share (Setting : Mode) return Integer;
   procedure Clear (Reading : Level);
   function Double (Reading : Level) return Integer;
end Gauges;
