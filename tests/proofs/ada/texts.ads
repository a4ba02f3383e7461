--  Subprograms over arrays of any length, whose checks are suppressed.
package Texts is
   type Samples is array (Positive range <>) of Integer;

   function Count (Text : String; Wanted : Character) return Natural;
   function Largest (Values : Samples) return Integer
     with Pre => Values'Length > 0;
   procedure Reverse_In_Place (Text : in out String);
end Texts;
