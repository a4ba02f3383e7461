-- expect: native
--  boards: none
-- with: geometry.c
-- Records cross between Ada and C by copy and by reference, and a record of one member for its scalar.
with Ada.Text_IO;  use Ada.Text_IO;
with Interfaces.C; use Interfaces.C;
procedure Bindings_That_Agree is
   type Point is record
      X : double;
      Y : int;
   end record with Convention => C_Pass_By_Copy;
   type Box is record
      Width, Height, Depth : long;
   end record with Convention => C;
   type Handle is record
      Number : int;
   end record with Convention => C_Pass_By_Copy;
   type Visitor is access function (Item : Point) return int with Convention => C;

   function Moved (Item : Point) return Point with Import, Convention => C;
   function Volume (Item : Box) return long with Import, Convention => C;
   function Cube (Side : long) return Box with Import, Convention => C;
   function Next (Item : Handle) return Handle with Import, Convention => C;
   function Visit (Action : Visitor) return int with Import, Convention => C;
   function Length (Buffer : out char_array; Size : size_t; Format : char_array; Value : int)
      return int with Import, Convention => C, External_Name => "snprintf";

   function Sum (Item : Point) return int with Convention => C;
   function Sum (Item : Point) return int is (int (Item.X) + Item.Y);

   Buffer : char_array (1 .. 8);
begin
   Put_Line (Moved ((1.0, 2)).Y'Image);
   Put_Line (Volume (Cube (3))'Image);
   Put_Line (Next ((Number => 4)).Number'Image);
   Put_Line (Visit (Sum'Unrestricted_Access)'Image);
   Put_Line (Length (Buffer, 8, To_C ("%d"), 123)'Image);
end Bindings_That_Agree;
