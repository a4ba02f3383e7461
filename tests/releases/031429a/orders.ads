-- Each subprogram but those that build a stack has a fault that needs a certain argument.
package Orders is
   type Kind is (Letter, Parcel);
   type Price is delta 0.25 range 0.0 .. 100.0;
   type Item (Form : Kind := Letter) is record
      Cost : Price;
      case Form is
         when Letter => Urgent : Boolean;
         when Parcel => Weight : Integer range -5 .. 500;
      end case;
   end record;
   type Counts is array (Positive range <>) of Integer;
   type Link;
   type Link_Access is access Link;
   type Link is record
      Key  : Character;
      Next : Link_Access;
   end record;
   type Shape is tagged record
      Sides : Natural;
   end record;
   type Stack is private;

   function Postage (What : Item) return Integer;
   function Initial (Name : String) return Character;
   function Spread (Values : Counts; Ratio : Float) return Integer;
   function Third (List : Link_Access) return Character;
   function Ask (Oracle : not null access function return Integer) return Integer;
   function Angle (Figure : Shape'Class) return Integer;
   procedure Push (Onto : in out Stack; Flag : Boolean);
   function Top (From : Stack) return Integer;
private
   type Stack is record
      Depth, Bits : Natural := 0;
   end record;
end Orders;
