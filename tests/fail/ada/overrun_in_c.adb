-- expect: false(valid-deref)
-- kind: stack-buffer-overflow
-- with: fill.c
-- A C function writes past an array of its Ada caller.
with Interfaces.C;
with System;

procedure Overrun_In_C is
   procedure Fill (Target : System.Address; Count : Interfaces.C.int)
     with Import, Convention => C;
   Line : String (1 .. 4);
begin
   Fill (Line'Address, 5);
end Overrun_In_C;
