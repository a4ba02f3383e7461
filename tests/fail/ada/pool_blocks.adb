-- expect: false(valid-deref)
-- kind: use-after-free use-after-free use-after-free use-after-free use-after-free use-after-free heap-buffer-overflow heap-buffer-overflow heap-buffer-overflow double-free
-- options: --all-entries --any-state
-- A block from a storage pool has its own bounds and lifetime. The last procedure is right.
with Ada.Finalization;
with Ada.Unchecked_Deallocation;
with System.Pool_Local;
with System.Storage_Elements; use System.Storage_Elements;
with System.Storage_Pools; use System.Storage_Pools;

package body Pool_Blocks is
   use type System.Address;

   -- Each block has a header, and the one that was freed last is handed out again.
   package Arenas is
      type Arena is new Root_Storage_Pool with record
         Bytes : Storage_Array (1 .. 1024);
         Next  : Storage_Offset := 1;
         Spare : System.Address := System.Null_Address;
      end record with Alignment => 16;
      overriding procedure Allocate
        (Pool : in out Arena; Start : out System.Address; Size, Alignment : Storage_Count);
      overriding procedure Deallocate
        (Pool : in out Arena; Start : System.Address; Size, Alignment : Storage_Count);
      overriding function Storage_Size (Pool : Arena) return Storage_Count is (1024);

      type Simple is limited record
         Bytes : Storage_Array (1 .. 64);
      end record with Simple_Storage_Pool_Type;
      procedure Allocate
        (Pool : in out Simple; Start : out System.Address; Size, Alignment : Storage_Count);
      procedure Deallocate
        (Pool : in out Simple; Start : System.Address; Size, Alignment : Storage_Count) is null;
   end Arenas;

   package body Arenas is
      procedure Allocate
        (Pool : in out Arena; Start : out System.Address; Size, Alignment : Storage_Count) is
      begin
         Start := Pool.Spare;
         Pool.Spare := System.Null_Address;
         if Start = System.Null_Address then
            Start := Pool.Bytes (Pool.Next + 8)'Address;
            Pool.Next := Pool.Next + 128;
         end if;
      end Allocate;

      procedure Deallocate
        (Pool : in out Arena; Start : System.Address; Size, Alignment : Storage_Count)
      is
         Header : Storage_Count with Import, Address => Start - 8;
         Link : System.Address with Import, Address => Start;
      begin
         Header := Size;
         Link := Pool.Spare;
         Pool.Spare := Start;
      end Deallocate;

      procedure Allocate
        (Pool : in out Simple; Start : out System.Address; Size, Alignment : Storage_Count) is
      begin
         Start := Pool.Bytes'Address;
      end Allocate;
   end Arenas;

   Arena : Arenas.Arena;
   Simple : Arenas.Simple;
   Five : Integer := 5;

   type Four is array (1 .. 4) of Integer;
   type Box is new Ada.Finalization.Controlled with record
      Value : Integer := 0;
   end record;
   type Number_Access is access Integer with Storage_Pool => Arena;
   type Four_Access is access Four with Storage_Pool => Arena;
   type Text_Access is access String with Storage_Pool => Arena;
   type Box_Access is access Box'Class with Storage_Pool => Arena;
   procedure Free is new Ada.Unchecked_Deallocation (Integer, Number_Access);
   procedure Free is new Ada.Unchecked_Deallocation (String, Text_Access);
   procedure Free is new Ada.Unchecked_Deallocation (Box'Class, Box_Access);

   procedure Sized_Pool is
      type Pointer is access Long_Integer with Storage_Size => 256;
      procedure Free is new Ada.Unchecked_Deallocation (Long_Integer, Pointer);
      First : Pointer := new Long_Integer'(1);
      Copy : constant Pointer := First;
   begin
      Free (First);
      Copy.all := 2; -- fault
   end Sized_Pool;

   procedure Own_Pool is
      First : Number_Access := new Integer'(1);
      Copy : constant Number_Access := First;
   begin
      Free (First);
      First := new Integer'(2);
      Copy.all := 3; -- fault
   end Own_Pool;

   procedure Past_The_Block is
      pragma Suppress (All_Checks);
      Numbers : constant Four_Access := new Four;
   begin
      Numbers (Five) := 0; -- fault
   end Past_The_Block;

   procedure Before_The_Block is
      pragma Suppress (All_Checks);
      Numbers : constant Four_Access := new Four;
   begin
      Numbers (Five - 5) := 0; -- fault
   end Before_The_Block;

   procedure Twice is
      First : Number_Access := new Integer'(1);
      Copy : Number_Access := First;
   begin
      Free (First);
      Free (Copy); -- fault
   end Twice;

   procedure Unconstrained is
      First : Text_Access := new String'(1 .. Five => ' ');
      Copy : constant Text_Access := First;
   begin
      Free (First);
      Copy (1) := 'x'; -- fault
   end Unconstrained;

   procedure Controlled is
      First : Box_Access := new Box;
      Copy : constant Box_Access := First;
   begin
      Free (First);
      Copy.Value := 1; -- fault
   end Controlled;

   procedure Dispatching is
      Any : Root_Storage_Pool'Class renames Root_Storage_Pool'Class (Arena);
      type Pointer is access Integer with Storage_Pool => Any;
      procedure Free is new Ada.Unchecked_Deallocation (Integer, Pointer);
      First : Pointer := new Integer'(1);
      Copy : constant Pointer := First;
   begin
      Free (First);
      Five := Copy.all; -- fault
   end Dispatching;

   procedure Simple_Pool is
      type Pointer is access Integer with Simple_Storage_Pool => Simple;
      procedure Free is new Ada.Unchecked_Deallocation (Integer, Pointer);
      First : Pointer := new Integer'(1);
      Copy : constant Pointer := First;
   begin
      Free (First);
      Copy.all := 2; -- fault
   end Simple_Pool;

   procedure Reclaiming is
      pragma Suppress (All_Checks);
      Pool : System.Pool_Local.Unbounded_Reclaim_Pool;
      type Pointer is access Four with Storage_Pool => Pool;
      Numbers : constant Pointer := new Four;
   begin
      Numbers (Five - 5) := 0; -- fault
   end Reclaiming;

   procedure Sound is
      type Sized is access String with Storage_Size => 256;
      procedure Free is new Ada.Unchecked_Deallocation (String, Sized);
   begin
      for Turn in 1 .. 3 loop
         declare
            Text : Text_Access := new String'(1 .. Five => ' ');
            Kept : Box_Access := new Box;
            Small : Sized := new String (1 .. Turn);
            Large : Sized := new String (1 .. 9 * Turn);
         begin
            Text (Five) := 'x';
            Kept.Value := Turn;
            Free (Small);
            Large (9 * Turn) := Text (Five);
            Free (Large);
            Free (Text);
            Free (Kept);
         end;
      end loop;
   end Sound;
end Pool_Blocks;
