--  expect: native
--  Unconstrained arrays, slices, and results on the secondary stack.
with Ada.Text_IO; use Ada.Text_IO;
with Ada.Unchecked_Deallocation;

procedure Arrays is
   type Vector is array (Integer range <>) of Integer;
   type Matrix is array (Positive range <>, Positive range <>) of Integer;
   type Colour is (Red, Green, Blue);
   type Text is access String;
   type Thin_Text is access all String with Size => Standard'Address_Size;
   procedure Free is new Ada.Unchecked_Deallocation (String, Text);
   procedure Free is new Ada.Unchecked_Deallocation (String, Thin_Text);

   function Image (Items : Vector) return String is
     (if Items'Length = 0 then ""
      else Items (Items'First)'Image & Image (Items (Items'First + 1 .. Items'Last)));

   function Squares (First, Last : Integer) return Vector is
   begin
      return Result : Vector (First .. Last) do
         for Index in Result'Range loop
            Result (Index) := Index ** 2;
         end loop;
      end return;
   end Squares;

   function Transposed (Source : Matrix) return Matrix is
      Result : Matrix (Source'Range (2), Source'Range (1));
   begin
      for Row in Source'Range (1) loop
         for Column in Source'Range (2) loop
            Result (Column, Row) := Source (Row, Column);
         end loop;
      end loop;
      return Result;
   end Transposed;

   Numbers : Vector := Squares (-3, 3);
   Turned  : constant Matrix := Transposed (((1, 2, 3), (4, 5, 6)));
   Counts  : array (Colour) of Natural := (Green => 2, others => 0);
   Word    : Text := new String'("unconstrained");
   Thin    : Thin_Text := new String'("thin");
begin
   Put_Line (Image (Numbers) & Numbers'First'Image);
   Numbers (-2 .. 3) := Numbers (-3 .. 2);
   Put_Line (Image (Numbers & 7 & Squares (1, 0)));
   Put_Line (Boolean'Image (Numbers (0 .. 0) = (5 => 1)) & Boolean'Image (Word.all < "v"));
   for Item of Turned loop
      Put (Item'Image);
   end loop;
   New_Line;
   for Shade in Colour loop
      declare
         Line : constant String (1 .. Colour'Pos (Shade) + Counts (Shade)) := (others => '*');
      begin
         Counts (Shade) := Line'Length;
         Put_Line (Shade'Image & " " & Line);
      end;
   end loop;
   Word (1 .. 2) := "UN";
   Put_Line (Word.all & Word'Last'Image & " " & Thin.all & Thin'Last'Image);
   Put_Line (Colour'Value ("blue")'Image);
   Free (Word);
   Free (Thin);
end Arrays;
