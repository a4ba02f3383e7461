-- expect: false(valid-deref)
-- options: --all-entries
-- Each overrun stays within what GNAT has allocated: in padding, bounds or the next component.
with Interfaces.C; use Interfaces.C;
with System;

package body Array_Overruns is
   pragma Suppress (All_Checks);

   procedure Fill (Start : System.Address; Value : int; Count : size_t)
     with Import, Convention => C, External_Name => "memset";
   procedure Fill (Text : char_array; Value : int; Count : size_t)
     with Import, Convention => C, External_Name => "memset";

   type Text is access all String;
   type Thin is access all String with Size => 64;
   type Grid is array (Positive range <>, Positive range <>) of Character;
   type Frame is record
      Id   : Integer;
      Data : String (1 .. 12);
      Sum  : Integer;
   end record with Convention => C;
   type Packet (Length : Natural) is record
      Data : String (1 .. Length);
      Sum  : Integer;
   end record;

   Five : Integer := 5;
   Held : Text;
   Held_Thin : Thin;
   Held_Grid : access Grid;
   Held_Frame : access Frame;
   Title : aliased String := "title";

   procedure Local_Padding is
      Name : char_array (0 .. 12);
   begin
      Fill (Name, 0, 14); -- fault
   end Local_Padding;

   procedure Aligned_Padding is
      Name : String (1 .. 5) with Alignment => 8;
   begin
      Fill (Name'Address, 0, 6); -- fault
   end Aligned_Padding;

   procedure Heap_Bounds is
   begin
      Held := new String'("abcde");
      Held (Five - 5) := 'x'; -- fault
   end Heap_Bounds;

   procedure Heap_Padding is
   begin
      Held := new String'("abcde");
      Fill (Held.all'Address, 0, 6); -- fault
   end Heap_Padding;

   procedure Sized_At_Run_Time is
   begin
      Held := new String (1 .. Five);
      Held (Five + 1) := 'x'; -- fault
   end Sized_At_Run_Time;

   procedure Thin_Pointer is
   begin
      Held_Thin := new String (1 .. Five);
      Held_Thin (Five) := 'x';
      Held_Thin (Five + 1) := 'x'; -- fault
   end Thin_Pointer;

   procedure Aliased_Bounds is
      Name : aliased String := "abcde";
   begin
      Name (Five - 5) := 'x'; -- fault
   end Aliased_Bounds;

   procedure Aliased_At_Run_Time is
      Name : aliased String := (1 .. Five => ' ');
   begin
      Name (Five + 1) := 'x'; -- fault
   end Aliased_At_Run_Time;

   procedure Global_Bounds is
   begin
      Held := Title'Access;
      Held (Five - 5) := 'x'; -- fault
   end Global_Bounds;

   procedure Function_Result is
      function Blanks return String is (1 .. Five => ' ');
   begin
      declare
         Name : String renames Blanks;
      begin
         Fill (Name (1)'Address, 0, 6); -- fault
      end;
   end Function_Result;

   procedure Library_Result is
   begin
      Fill (To_C ("abcd"), 0, 6); -- fault
   end Library_Result;

   procedure Matrix is
   begin
      Held_Grid := new Grid (1 .. Five, 1 .. 3);
      Held_Grid (Five + 1, 1) := 'x'; -- fault
   end Matrix;

   procedure Array_Component is
      F : Frame;
   begin
      Fill (F.Data'Address, 0, 16); -- fault
   end Array_Component;

   procedure Scalar_Component is
      F : Frame;
   begin
      Fill (F.Id'Address, 0, 8); -- fault
   end Scalar_Component;

   procedure Component_Element is
      F : Frame;
   begin
      Fill (F.Data (Five)'Address, 0, 9); -- fault
   end Component_Element;

   procedure Renamed_Component is
      F : Frame;
      Data : String renames F.Data;
   begin
      Fill (Data'Address, 0, 13); -- fault
   end Renamed_Component;

   procedure Through_Access is
   begin
      Held_Frame := new Frame;
      Fill (Held_Frame.Data'Address, 0, 13); -- fault
   end Through_Access;

   procedure Discriminated is
      procedure Clear (P : in out Packet) is
      begin
         Fill (P.Data'Address, 0, 6); -- fault
      end Clear;
      P : Packet (Five);
   begin
      Clear (P);
   end Discriminated;

   procedure Unrestricted is
      procedure Fill (Start : access Character; Value : int; Count : size_t)
        with Import, Convention => C, External_Name => "memset";
      F : Frame;
   begin
      Fill (F.Data (1)'Unrestricted_Access, 0, 13); -- fault
   end Unrestricted;

   procedure Overlay is
      F : Frame;
      Words : array (1 .. 4) of Integer with Import, Address => F.Data'Address;
   begin
      Words (Five - 1) := 0; -- fault
   end Overlay;
end Array_Overruns;
