--  expect: native
--  Fixed point, floats, modular types and the kinds of division.
with Ada.Float_Text_IO;
with Ada.Integer_Text_IO;
with Ada.Numerics.Elementary_Functions; use Ada.Numerics.Elementary_Functions;
with Ada.Text_IO;                       use Ada.Text_IO;
with Interfaces;                        use Interfaces;

procedure Numbers is
   type Volts is delta 0.125 range -100.0 .. 100.0;
   type Money is delta 0.01 digits 12;
   type Hour is mod 24;
   package Money_IO is new Decimal_IO (Money);

   Level : Volts := 3.375;
   Price : Money := 19.99;
   Clock : Hour := 22;
   Mask  : Unsigned_32 := 16#8000_00F1#;
   Ratio : Float := 2.5;
   Large : Long_Long_Integer := 3_000_000_000;
   Pause : Duration := 1.5;
begin
   for Left in -7 .. -6 loop
      for Right in 2 .. 3 loop
         Put (Integer'Image (Left / Right) & Integer'Image (Left mod Right));
         Put (Integer'Image (Left rem Right) & Integer'Image (abs Left mod (-Right)));
      end loop;
   end loop;
   New_Line;
   Level := Volts (Level * Level) / 2;
   Price := Money'Round (Price * 3 / Money'(0.07));
   Pause := Pause * 3;
   Put_Line (Level'Image & Price'Image & Pause'Image & Integer (Level)'Image);
   Money_IO.Put (Price, Fore => 6);
   New_Line;
   Clock := Clock * 5 + 7;
   Mask := Rotate_Left (Mask, 4) xor Shift_Right_Arithmetic (Mask, 8);
   Large := Large * Large;
   Put_Line (Clock'Image & Mask'Image & Large'Image);
   Put_Line (Integer (Ratio)'Image & Float'Floor (-Ratio)'Image & Float'Max (Ratio, 1.0)'Image);
   Ratio := Sqrt (Ratio * 10.0) + Float'Value ("0.25");
   Ada.Float_Text_IO.Put (Ratio, Aft => 3, Exp => 0);
   Ada.Integer_Text_IO.Put (255, Width => 8, Base => 16);
   New_Line;
   Put_Line (Long_Float'Image (Long_Float (Ratio) ** 3));
   Large := Large * 2;
   Put_Line (Large'Image);
exception
   when Constraint_Error => Put_Line ("overflow");
end Numbers;
