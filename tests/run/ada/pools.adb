--  expect: native
--  A storage pool over an array, a bounded pool, and a stream in memory.
with Ada.Streams;             use Ada.Streams;
with Ada.Text_IO;             use Ada.Text_IO;
with Ada.Unchecked_Deallocation;
with System.Storage_Elements; use System.Storage_Elements;
with System.Storage_Pools;

procedure Pools is
   package Own is
      type Arena is new System.Storage_Pools.Root_Storage_Pool with record
         Bytes : Storage_Array (1 .. 96);
         Used  : Storage_Count := 0;
      end record;
      overriding procedure Allocate
        (Pool : in out Arena; Start : out System.Address; Size, Alignment : Storage_Count);
      overriding procedure Deallocate
        (Pool : in out Arena; Start : System.Address; Size, Alignment : Storage_Count) is null;
      overriding function Storage_Size (Pool : Arena) return Storage_Count is (Pool.Bytes'Length);

      type Pipe is new Root_Stream_Type with record
         Items       : Stream_Element_Array (1 .. 64);
         Taken, Last : Stream_Element_Offset := 0;
      end record;
      overriding procedure Read
        (From : in out Pipe; Item : out Stream_Element_Array; Last : out Stream_Element_Offset);
      overriding procedure Write (Into : in out Pipe; Item : Stream_Element_Array);
   end Own;

   package body Own is
      overriding procedure Allocate
        (Pool : in out Arena; Start : out System.Address; Size, Alignment : Storage_Count) is
      begin
         Pool.Used := Pool.Used + (-(Pool.Bytes (Pool.Used + 1)'Address mod Alignment)) mod Alignment;
         if Pool.Used + Size >= Pool.Bytes'Length then
            raise Storage_Error;
         end if;
         Start := Pool.Bytes (Pool.Used + 1)'Address;
         Pool.Used := Pool.Used + Size;
      end Allocate;

      overriding procedure Read
        (From : in out Pipe; Item : out Stream_Element_Array; Last : out Stream_Element_Offset)
      is
         Count : constant Stream_Element_Offset :=
           Stream_Element_Offset'Min (Item'Length, From.Last - From.Taken);
      begin
         Last := Item'First + Count - 1;
         Item (Item'First .. Last) := From.Items (From.Taken + 1 .. From.Taken + Count);
         From.Taken := From.Taken + Count;
      end Read;

      overriding procedure Write (Into : in out Pipe; Item : Stream_Element_Array) is
      begin
         Into.Items (Into.Last + 1 .. Into.Last + Item'Length) := Item;
         Into.Last := Into.Last + Item'Length;
      end Write;
   end Own;

   Arena : Own.Arena;
   type Node;
   type Link is access Node with Storage_Pool => Arena;
   type Node is record
      Value : Integer;
      Next  : Link;
   end record;

   type Cell is access Long_Integer with Storage_Size => 64;
   procedure Free is new Ada.Unchecked_Deallocation (Long_Integer, Cell);

   type Message (Length : Natural) is record
      Gain : Float;
      Text : String (1 .. Length);
   end record;

   Head  : Link;
   Spare : Cell := new Long_Integer'(5);
   Wire  : aliased Own.Pipe;
begin
   Free (Spare);
   Spare := new Long_Integer'(6);
   Put_Line (Spare.all'Image);
   Message'Output (Wire'Access, (2, 0.5, "ok"));
   Put_Line (Wire.Last'Image & Message'Input (Wire'Access).Text);
   begin
      Put_Line (Integer'Input (Wire'Access)'Image);
   exception
      when End_Error => Put_Line ("drained");
   end;
   for Value in 1 .. 10 loop
      Head := new Node'(Value, Head);
   end loop;
exception
   when Storage_Error => Put_Line (Head.Value'Image & Head.Next.Value'Image);
end Pools;
