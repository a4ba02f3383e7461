-- expect: true
-- 'Valid and 'Valid_Scalars may test objects that have no value.
procedure Validity_Tests is
   type Mode is (Off, Low, High);
   type Code is (Ack, Nak);
   for Code use (6, 21);
   subtype Small is Integer range 1 .. 10;
   type Frame is record
      Kind : Code;
      Size : Small;
      Gain : Float;
   end record;
   type Modes is array (1 .. 3) of Mode;

   generic
      type Item is (<>);
   function Holds (X : Item) return Boolean;
   function Holds (X : Item) return Boolean is (X'Valid);
   function Holds_Mode is new Holds (Mode);

   M : Mode;
   C : Code;
   S : Small;
   B : Boolean;
   Wide : Long_Float;
   F : Frame;
   All_Modes : Modes;
   Valid : Natural := 0;

   procedure Count (Is_Valid : Boolean) is
   begin
      if Is_Valid then
         Valid := Valid + 1;
      end if;
   end Count;
begin
   Count (Holds_Mode (M));
   if not M'Valid then
      M := Off;
   end if;
   if C'Valid and then S'Valid and then Wide'Valid then
      Count (B'Valid = False);
   elsif F'Valid_Scalars then
      Count (not (F.Size'Valid or F.Kind'Valid));
   else
      Count ((if All_Modes (2)'Valid then All_Modes'Valid_Scalars else False));
   end if;
end Validity_Tests;
