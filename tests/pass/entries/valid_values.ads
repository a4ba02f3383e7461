--  expect: true
--  options: --all-entries
--  Every argument belongs to its subtype, and types that are covered whole give a proof.
with Interfaces;

package Valid_Values is
   type Colour is (Red, Green, Blue);
   for Colour use (Red => 1, Green => 4, Blue => 16);
   subtype Warm is Colour range Red .. Green;
   type Level is range -5 .. 10;
   type Residue is mod 7;
   subtype Even is Integer with Dynamic_Predicate => Even mod 2 = 0;
   subtype Vowel is Character with Static_Predicate => Vowel in 'a' | 'e' | 'i' | 'o' | 'u';
   subtype Fraction is Float range 0.0 .. 1.0;
   type Volts is delta 0.125 range -10.0 .. 10.0;
   type Price is delta 0.01 digits 4;

   type Shape_Kind is (Circle, Square, Line, Dot);
   type Shape (Kind : Shape_Kind := Dot) is record
      Number : Integer range 1 .. 9;
      case Kind is
         when Circle => Radius : Fraction;
         when Square | Line => Side : Level;
         when others => null;
      end case;
   end record;
   subtype Round is Shape (Circle);

   type Interval is record
      Low, High : Level;
   end record with Dynamic_Predicate => Interval.Low <= Interval.High;

   subtype Label_Length is Natural range 0 .. 5;
   type Label (Length : Label_Length) is record
      Text : String (1 .. Length);
   end record;

   subtype Slot is Integer range 1 .. 4;
   type Levels is array (Slot range <>) of Level;
   type Grid is array (Boolean, Colour) of Residue;
   type Level_Access is access Level;

   type Boxed (Kind : Shape_Kind := Dot) is record
      Contents : Shape (Kind);
   end record;
   type Flat is new Shape (Line);
   type Reference (Target : not null access Level) is limited null record;
   function Limit return Level is (3);
   subtype Dynamic is Level range 0 .. Limit;

   procedure Dependent (A : Boxed; B : Flat; C : Reference; D : Dynamic);
   procedure Discrete (A : Warm; B : Level; C : Residue; D : Boolean; E : Interfaces.Unsigned_64);
   procedure Predicates (A : Even; B : Vowel; C : Interval);
   procedure Reals (A : Fraction; B : Volts; C : Price; D : Long_Float);
   procedure Variants (A : Shape; B : Round; C : Label);
   procedure Arrays (A : Levels; B : Grid);
   procedure Pointers (A : not null Level_Access; B : not null access constant Level);
   procedure Results (A : out Level; B : out Shape; C : in out Level; D : out Level_Access);
   function Allocate return Level_Access;
end Valid_Values;
