--  expect: unknown(bounded)
--  entry: Refused_Constructor.Is_Attached
--  options: --any-state
--  A constructor that raises makes no argument, and the room that was made for one is no leak.
package Refused_Constructor is
   type Source is tagged limited private;
   procedure Open (Channel : Boolean; Input : out Source);

   type Reader is limited private;
   procedure Attach (Self : in out Reader; Input : in out Source'Class);
   function Is_Attached (Self : Reader) return Boolean;
private
   type Source is tagged limited record
      Ready : Boolean := False;
   end record;

   type Reader is limited record
      Attached : Boolean := False;
   end record;
end Refused_Constructor;
