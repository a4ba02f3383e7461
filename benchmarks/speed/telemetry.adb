with Ada.Unchecked_Deallocation;

package body Telemetry is
   use Interfaces;

   type Bytes is array (Positive range <>) of Unsigned_8;
   type Channel is range 0 .. 15;
   type Level is range -2_000 .. 2_000;
   type Frame_Kind is (Reading, Burst, Label, Retract);

   type Frame (Kind : Frame_Kind := Retract) is record
      Source : Channel;
      case Kind is
         when Reading | Burst =>
            Value : Level;
         when Label =>
            Text : String (1 .. 12);
         when Retract =>
            null;
      end case;
   end record;

   type Node;
   type List is access Node;
   type Node is record
      Item : Frame;
      Next : List;
   end record;
   type Journal is array (Channel) of List;

   procedure Free is new Ada.Unchecked_Deallocation (Node, List);

   Malformed : exception;

   procedure Pop (From : in out List) is
      Top : List := From;
   begin
      From := Top.Next;
      Free (Top);
   end Pop;

   function Checksum (Data : Bytes) return Unsigned_8 is
      Sum : Unsigned_8 := 0;
   begin
      for Byte of Data loop
         Sum := Sum xor Byte;
         for Bit in 1 .. 8 loop
            Sum := Shift_Left (Sum, 1) xor (Shift_Right (Sum, 7) * 16#31#);
         end loop;
      end loop;
      return Sum;
   end Checksum;

   function Parse (Kind : Frame_Kind; Source : Channel; Payload : Bytes) return Frame is
      Total : Integer := 0;
      Text  : String (1 .. 12) := (others => ' ');
   begin
      case Kind is
         when Reading =>
            for Byte of Payload loop
               Total := (Total * 256 + Integer (Byte)) mod 4_001;
            end loop;
            return (Reading, Source, Level (Total - 2_000));
         when Burst =>
            for Byte of Payload loop
               Total := Total + Integer (Byte) - 128;
            end loop;
            return (Burst, Source, Level (Integer'Max (-2_000, Integer'Min (2_000, Total))));
         when Label =>
            for I in 1 .. Integer'Min (Text'Length, Payload'Length) loop
               Text (I) := Character'Val (Payload (Payload'First + I - 1));
               if Text (I) not in 'A' .. 'Z' | 'a' .. 'z' | '0' .. '9' then
                  Text (I) := '?';
               end if;
            end loop;
            if Text (1 .. 4) = "HALT" then
               raise Malformed;
            end if;
            return (Label, Source, Text);
         when Retract =>
            return (Retract, Source);
      end case;
   end Parse;

   procedure Enter (Log : in out Journal; Item : Frame) is
      Head : List renames Log (Item.Source);
   begin
      if Item.Kind = Retract then
         if Head /= null then
            Pop (Head);
         end if;
      elsif Head = null or else Head.Item /= Item then
         Head := new Node'(Item, Head);
      end if;
   end Enter;

   --  A frame is a byte with its kind and channel, a length, the payload and a checksum.
   procedure Read_All (Data : Bytes; Log : in out Journal) is
      First : Positive := Data'First;
      Last  : Natural;
   begin
      while First + 2 <= Data'Last loop
         Last := First + 1 + Natural (Data (First + 1) mod 32);
         exit when Last >= Data'Last;
         if (Checksum (Data (First .. Last)) xor Data (Last + 1)) < 16#C0# then
            Enter
              (Log,
               Parse
                 (Frame_Kind'Val (Data (First) / 64),
                  Channel (Data (First) mod 16),
                  Data (First + 2 .. Last)));
         end if;
         First := Last + 2;
      end loop;
   end Read_All;

   function Decode (Data : System.Address; Size : C.size_t) return C.int is
      Input : Bytes (1 .. Natural (Size))
      with Import, Address => Data;
      Log   : Journal := (others => null);
   begin
      begin
         Read_All (Input, Log);
      exception
         when Malformed =>
            null;
      end;
      for Head of Log loop
         while Head /= null loop
            Pop (Head);
         end loop;
      end loop;
      return 0;
   end Decode;

end Telemetry;
