with Ada.Strings.Fixed;
with System;

package body Frames is

   procedure Send_Label (Label : String) is
      procedure Transmit (Text : System.Address; Length : Natural)
        with Import, Convention => C, External_Name => "wire_transmit";
   begin
      Transmit (Label'Address, Label'Length);
   end Send_Label;

   function Gain (Item : Reading) return Natural is
      Factors : constant array (Channel range 1 .. 7) of Natural := (others => 3);
   begin
      return Factors (Item.Source) * Item.Level;
   end Gain;

   function Marked (Source : Channel) return String is
     (Ada.Strings.Fixed.Insert ("sensor", Positive (Source), "*"));

   function Checksum (Item : Reading) return Natural is
      function Fold (Value : Natural) return Natural
        with Import, Convention => C, External_Name => "wire_fold";
   begin
      return Fold (Natural (Item.Source) + Item.Level);
   end Checksum;

end Frames;
