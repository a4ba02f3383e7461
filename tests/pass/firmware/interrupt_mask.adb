--  expect: true
--  models: cortex-m4
with System.Machine_Code; use System.Machine_Code;

procedure Interrupt_Mask is
   Mask : Natural;
begin
   Asm ("cpsid i", Volatile => True);
   Asm ("mrs %0, primask", Outputs => Natural'Asm_Output ("=r", Mask), Volatile => True);
   pragma Assert (Mask = 1);
end Interrupt_Mask;
