--  A small Ada and C project for the tests of `cordon compare`.
package Frames is

   type Channel is range 1 .. 8;
   type Reading is record
      Source : Channel;
      Level  : Natural range 0 .. 1_000;
   end record;

   --  The C side forgets the terminator of a label that fills its buffer.
   procedure Send_Label (Label : String) with Pre => Label'Length <= 12;

   --  The table has no room for the last channel.
   function Gain (Item : Reading) return Natural;

   --  The library refuses a place beyond the end of the label.
   function Marked (Source : Channel) return String;

   --  This one is right.
   function Checksum (Item : Reading) return Natural;

end Frames;
