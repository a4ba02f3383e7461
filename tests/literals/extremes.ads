--  Each subprogram fails for one value of its type alone, so the report shows each kind of literal.
with Ada.Strings.Unbounded; use Ada.Strings.Unbounded;
with Interfaces; use Interfaces;

package Extremes is
   type Colour is (Red, Green, Blue);
   type Volts is delta 0.125 range -10.0 .. 10.0;
   type Shape_Kind is (Circle, Square, Dot);
   type Shape (Kind : Shape_Kind := Dot) is record
      case Kind is
         when Circle => Radius : Float;
         when Square => Side : Natural;
         when others => null;
      end case;
   end record;
   type Numbers is array (Positive range <>) of Integer;
   type Node;
   type Link is access Node;
   type Node is record
      Tint : Colour;
      Next : Link;
   end record;

   package Animals is
      type Animal is abstract tagged null record;
      type Bird is new Animal with null record;
      type Dog is new Animal with record
         Legs : Natural;
      end record;
   end Animals;

   procedure Scalars (A : Integer; B : Unsigned_64; C : Colour; D : Character; E : Volts);
   procedure Variant (Item : Shape);
   procedure Text (Name : String);
   procedure Shifted (Name : String);
   procedure Elements (Items : in out Numbers; Total : out Integer);
   procedure Chain (List : Link);
   procedure Class (Pet : Animals.Animal'Class);
   procedure Unbounded (Name : Unbounded_String);
   procedure Callback (Ask : not null access function return Colour);
   procedure Nested (N : Integer) with Pre => N in 5 .. 6;
end Extremes;
