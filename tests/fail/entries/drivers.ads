--  expect: false(valid-deref)
--  with: drivers.adb
--  options: --all-entries --max-length 4 --timeout 12
--  kind: runtime-check runtime-check runtime-check runtime-check member-overflow
--  Drivers over a bus that no given unit implements, a stream, and protected operations.
with Ada.Streams;

package Drivers is
   type Byte is mod 2**8;
   type Bytes is array (Positive range <>) of Byte;

   type Bus is limited interface;
   procedure Receive (From : in out Bus; Data : out Bytes; Last : out Natural) is abstract;
   function Is_Ready (Port : access constant Bus) return Boolean is abstract;
   type Any_Bus is access all Bus'Class;

   type Sensor (Port : not null Any_Bus) is tagged limited private;
   function Gain (Device : Sensor) return Byte;

   type Probe (Port : not null access Bus'Class) is limited private;
   function Checksum (Device : Probe) return Byte;

   function Decode (Stream : not null access Ada.Streams.Root_Stream_Type'Class) return Byte;

   protected type Log is
      procedure Add (Item : Byte);
      function Count return Natural;
      entry Wait;
   private
      Items : Bytes (1 .. 2);
      Last  : Natural := 0;
   end Log;

   protected Table is
      procedure Clear (Slot : Positive) with Pre => Slot <= 3;
   private
      Items : Bytes (1 .. 2);
   end Table;

   type Frame (Size : Positive) is record
      Head, Tail : Bytes (1 .. Size);
   end record;

   procedure Terminate_Head (Item : in out Frame);
private
   type Sensor (Port : not null Any_Bus) is tagged limited null record;
   type Probe (Port : not null access Bus'Class) is limited null record;
end Drivers;
