--  expect: false(no-crash)
--  models: cortex-m4 powerpc
--  kind: runtime-check
with System;

procedure Full_Access_Register is
   type Channel_Number is mod 8;
   type Status is record
      Channel : Channel_Number;
   end record with Volatile_Full_Access, Size => 32;
   for Status use record
      Channel at 0 range 4 .. 6;
   end record;
   type Converter is record
      SR : aliased Status;
   end record with Volatile;

   ADC : aliased Converter with Import, Address => System'To_Address (16#4001_2000#);
   Counts : array (0 .. 5) of Natural := (others => 0);

   procedure Count (Device : not null access Converter) is
   begin
      Counts (Integer (Device.SR.Channel)) := 1;  --  fault
   end Count;
begin
   Count (ADC'Access);
end Full_Access_Register;
