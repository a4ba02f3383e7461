package body Valid_Values is
   procedure Dependent (A : Boxed; B : Flat; C : Reference; D : Dynamic) is
   begin
      pragma Assert (A.Contents.Kind = A.Kind and B.Side'Valid and C.Target.all'Valid and D'Valid);
   end Dependent;

   procedure Discrete (A : Warm; B : Level; C : Residue; D : Boolean; E : Interfaces.Unsigned_64) is
   begin
      pragma Assert (A'Valid and B'Valid and C'Valid and D'Valid and E'Valid);
   end Discrete;

   procedure Predicates (A : Even; B : Vowel; C : Interval) is
   begin
      pragma Assert (A mod 2 = 0 and B /= 'b' and C.Low <= C.High);
   end Predicates;

   procedure Reals (A : Fraction; B : Volts; C : Price; D : Long_Float) is
   begin
      pragma Assert (A >= 0.0 and A <= 1.0 and B'Valid and C'Valid and D <= Long_Float'Last);
   end Reals;

   procedure Variants (A : Shape; B : Round; C : Label) is
   begin
      pragma Assert (A.Number'Valid and then (A.Kind /= Line or else A.Side'Valid));
      pragma Assert (B.Radius <= 1.0 and C.Text'Length <= 5);
   end Variants;

   procedure Arrays (A : Levels; B : Grid) is
   begin
      pragma Assert (for all I in A'Range => I in 1 .. 4 and A (I)'Valid);
      pragma Assert (B (True, Blue)'Valid);
   end Arrays;

   procedure Pointers (A : not null Level_Access; B : not null access constant Level) is
   begin
      A.all := B.all;
   end Pointers;

   procedure Results (A : out Level; B : out Shape; C : in out Level; D : out Level_Access) is
   begin
      A := C;
      B := (Kind => Square, Number => 1, Side => C);
      D := new Level'(C);
   end Results;

   function Allocate return Level_Access is (new Level'(0));
end Valid_Values;
