--  Counts the readings of a converter that has six channels, and three bits to name one.
with System;

procedure Sampler is
   type Channel_Number is mod 8;
   type Result is record
      Ready   : Boolean;
      Channel : Channel_Number;
   end record with Volatile_Full_Access, Size => 32;
   for Result use record
      Ready   at 0 range 0 .. 0;
      Channel at 0 range 4 .. 6;
   end record;

   Converter : Result with Import, Address => System'To_Address (16#4001_2000#);
   Seen      : array (Channel_Number range 0 .. 5) of Boolean := (others => False);
begin
   loop
      if Converter.Ready then
         Seen (Converter.Channel) := True;
      end if;
   end loop;
end Sampler;
