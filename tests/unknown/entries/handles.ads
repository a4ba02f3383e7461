--  expect: unknown(bounded)
--  options: --all-entries --max-length 2 --any-state
--  Private values keep their invariants, and what they hold is not lost; but they are never all.
package Handles is
   type Index is private;
   function Create (From : Integer) return Index;
   function Look_Up (At_Index : Index) return Integer;

   type Buffer (<>) is private;
   function Holding (Text : String) return Buffer;
   function Length (Of_Buffer : Buffer) return Natural;

   type Counter is limited private;
   procedure Start (Item : out Counter);
   procedure Check (Item : Counter);

   type Ring (Capacity : Positive) is private;
   function Last (Of_Ring : Ring) return Boolean;

   type Session (<>) is limited private;
   type Session_Access is access Session;
   function Open return Session_Access;
   function Age (Of_Session : Session_Access) return Natural;
private
   type Session is limited record
      Age : Natural;
   end record;

   type Index is new Integer;

   type Buffer is access String;

   type Counter is limited record
      Value : Integer;
   end record;

   type Flags is array (Positive range <>) of Boolean;
   type Ring (Capacity : Positive) is record
      Data : Flags (1 .. Capacity) := (others => False);
   end record;
end Handles;
