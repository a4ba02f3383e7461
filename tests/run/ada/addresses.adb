-- expect: native
-- Ordinary uses of 'Address, of arrays that are stored with their bounds, and of thin pointers.
with Ada.Finalization;
with Ada.Text_IO; use Ada.Text_IO;
with Ada.Unchecked_Deallocation;
with Interfaces.C; use Interfaces.C;
with System.Address_To_Access_Conversions;
with System.Storage_Elements; use System.Storage_Elements;

procedure Addresses is
   use type System.Address;
   procedure Fill (Start : System.Address; Value : int; Count : size_t)
     with Import, Convention => C, External_Name => "memset";

   type Frame is record
      Id   : Integer;
      Data : String (1 .. 12);
      Sum  : Integer;
   end record;
   type Header is record
      Version : Integer range 0 .. 15;
      Length  : Integer range 0 .. 15;
      Kind    : Character;
   end record;
   for Header use record
      Version at 0 range 0 .. 3;
      Length  at 0 range 4 .. 7;
      Kind    at 1 range 0 .. 7;
   end record;
   type Packet (Length : Natural) is record
      Data : String (1 .. Length);
   end record;
   type Three is array (1 .. 3) of Character with Alignment => 4;
   type Bits is array (Positive range <>) of Boolean with Pack;
   type Box is new Ada.Finalization.Controlled with record
      Value : Integer := 7;
   end record;
   type Boxes is array (Positive range <>) of Box;

   type Thin is access all String with Size => 64;
   type Fat is access all String;
   type Boxes_Access is access Boxes;
   type Bits_Access is access Bits;
   procedure Free is new Ada.Unchecked_Deallocation (String, Thin);
   procedure Free is new Ada.Unchecked_Deallocation (String, Fat);
   procedure Free is new Ada.Unchecked_Deallocation (Boxes, Boxes_Access);
   procedure Free is new Ada.Unchecked_Deallocation (Bits, Bits_Access);
   package Frames is new System.Address_To_Access_Conversions (Frame);
   package Packets is new System.Address_To_Access_Conversions (Packet);

   function Five return Integer is (5);
   function Length_Of (P : Packet) return Natural is
     (Packets.To_Pointer (P.Data'Address - P.Data'Position).Length);

   F : Frame;
   Rows : array (1 .. 2) of Frame;
   H : Header := (1, 2, 'k');
   Padded : Three;
   P : Packet (Five);
   Slim : Thin := new String'(1 .. Five => 't');
   Wide : Fat := new String'("fat");
   Nothing : Thin;
   Many : Boxes_Access := new Boxes (1 .. Five);
   Flags : Bits_Access := new Bits'(1 .. 4 * Five => True);
   Empty : Fat := new String (Five .. 0);
   Local : aliased String := (1 .. Five => 'l');
begin
   Fill (F'Address, 0, F'Size / 8);
   Fill (F.Data'Address, 65, F.Data'Size / 8);
   Fill (F.Data (3 .. 4)'Address, 66, 4);
   Fill (Rows (1)'Address, 0, Rows'Size / 8);
   Fill (Padded'Address, 0, Padded'Size / 8);
   Fill (H.Version'Address, 16#43#, 1);
   Fill (P.Data'Address, 67, P.Data'Length);
   Put_Line (F.Data & P.Data & H.Length'Image & Rows (2).Sum'Image & Length_Of (P)'Image);
   Put_Line (Frames.To_Pointer (F.Sum'Address - F.Sum'Position).Data);
   Put_Line (Frames.To_Pointer (F.Id'Address).Data);
   Put_Line (Boolean'Image (F.Id'Address = F'Address) & Storage_Offset'Image (F.Sum'Address - F.Data'Address));
   Put_Line (Slim.all & Slim'Last'Image & Many (Five).Value'Image & Flags (20)'Image & Empty.all);
   Free (Slim);
   Slim := Thin (Wide);
   Put_Line (Slim.all & Boolean'Image (Fat (Slim) = Wide) & Boolean'Image (Fat (Nothing) = null));
   Free (Slim);
   Slim := Local'Access;
   Put_Line (Slim (2 .. Slim'Last));
   Free (Many);
   Free (Flags);
   Free (Empty);
end Addresses;
