with Ada.Unchecked_Conversion;
with Ada.Unchecked_Deallocation;
with System;

package body Ada_Bugs is
   use Interfaces;

   type Integer_Access is access all Integer;

   procedure Free is new Ada.Unchecked_Deallocation (Integer, Integer_Access);
   function To_Pointer is new Ada.Unchecked_Conversion (System.Address, Integer_Access);

   procedure Buffer_Overflow_Fuzz (Index : Integer) is
      type Buffer_Type is array (1 .. 10) of Integer;
      type View_Type is array (1 .. 50) of Integer;
      type View_Access is access all View_Type;
      function To_View is new Ada.Unchecked_Conversion (System.Address, View_Access);

      Buffer : aliased Buffer_Type := (others => 0);
      View   : constant View_Access := To_View (Buffer'Address);
   begin
      View (Index) := 42;
   exception
      when Constraint_Error =>
         null;  --  The index check refused an index outside the view.
   end Buffer_Overflow_Fuzz;

   procedure Double_Free_Fuzz (Free_Count : Integer) is
      Block : Integer_Access := new Integer'(42);
      Saved : constant System.Address := Block.all'Address;
      Alias : Integer_Access;
   begin
      if Free_Count >= 1 then
         Free (Block);
      end if;
      if Free_Count >= 2 then
         Alias := To_Pointer (Saved);
         Free (Alias);
      end if;
      Free (Block);  --  Null by now, unless it was kept.
   end Double_Free_Fuzz;

   procedure Use_After_Free_Fuzz (Control : Integer) is
      Block : Integer_Access := new Integer'(42);
      Saved : constant System.Address := Block.all'Address;
   begin
      if Control < 0 then
         Free (Block);
      end if;
      To_Pointer (Saved).all := Control;
      Free (Block);
   end Use_After_Free_Fuzz;

   procedure Record_Array_Access (Index : Unsigned_8) is
      pragma Suppress (All_Checks);

      type Bytes is array (Unsigned_8 range <>) of Unsigned_8;
      type Message is record
         Data        : Bytes (1 .. 128);
         Other_Value : Unsigned_32;
         Trailer     : Bytes (1 .. 124);
      end record
        with Convention => C;

      Item : Message := (Data => (others => 0), Other_Value => 0, Trailer => (others => 0));
   begin
      if Index /= 0 then
         Item.Data (Index) := 16#FF#;
      end if;
   end Record_Array_Access;

end Ada_Bugs;
