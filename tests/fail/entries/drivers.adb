package body Drivers is
   Gains : constant Bytes := (1, 2, 4, 8);

   function Gain (Device : Sensor) return Byte is
      Reply : Bytes (1 .. 2);
      Last  : Natural;
   begin
      Device.Port.Receive (Reply, Last);
      return (if Last = 0 then 1 else Gains (Natural (Reply (Last)) + 1)); --  fault
   end Gain;

   function Checksum (Device : Probe) return Byte is
      Reply : Bytes (1 .. 2);
      Last  : Natural := 0;
      Sum   : Byte := 0;
   begin
      if Device.Port.Is_Ready then
         Device.Port.Receive (Reply, Last);
      end if;
      for Item of Reply (1 .. Last) loop
         Sum := Sum + Item;
      end loop;
      return Sum;
   end Checksum;

   function Decode (Stream : not null access Ada.Streams.Root_Stream_Type'Class) return Byte is
   begin
      return Gains (Natural (Byte'Input (Stream)) + 1); --  fault
   end Decode;

   protected body Log is
      procedure Add (Item : Byte) is
      begin
         Last := Last + 1;
         Items (Last) := Item; --  fault
      end Add;

      function Count return Natural is (Last);

      entry Wait when Last > 0 is
      begin
         null;
      end Wait;
   end Log;

   protected body Table is
      procedure Clear (Slot : Positive) is
      begin
         Items (Slot) := 0; --  fault
      end Clear;
   end Table;

   procedure Terminate_Head (Item : in out Frame) is
      pragma Suppress (Index_Check);
   begin
      Item.Head (Item.Size + 1) := 0; --  fault
   end Terminate_Head;
end Drivers;
