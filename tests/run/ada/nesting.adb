--  expect: native
--  Generics, nested subprograms, their addresses, and parameter modes.
with Ada.Text_IO; use Ada.Text_IO;

procedure Nesting is
   generic
      type Item is private;
      Capacity : Positive;
      with function Image (Value : Item) return String;
   package Stacks is
      procedure Push (Value : Item);
      procedure Pop (Value : out Item; Left : out Natural);
      procedure Show;
   end Stacks;

   package body Stacks is
      Items : array (1 .. Capacity) of Item;
      Top   : Natural := 0;

      procedure Push (Value : Item) is
      begin
         Top := Top + 1;
         Items (Top) := Value;
      end Push;

      procedure Pop (Value : out Item; Left : out Natural) is
      begin
         Value := Items (Top);
         Top := Top - 1;
         Left := Top;
      end Pop;

      procedure Show is
      begin
         for Value of Items (1 .. Top) loop
            Put (Image (Value));
         end loop;
         New_Line;
      end Show;
   end Stacks;

   package Numbers is new Stacks (Integer, 8, Integer'Image);

   procedure Repeat (Times : Natural; Action : not null access procedure (Round : Positive)) is
   begin
      for Round in 1 .. Times loop
         Action (Round);
      end loop;
   end Repeat;

   function Total (Depth : Natural) return Integer is
      Sum : Integer := Depth;

      procedure Add (Round : Positive) is
      begin
         Sum := Sum + Round * (if Depth = 0 then 1 else Total (Depth - 1));
      end Add;
   begin
      Repeat (2, Add'Access);
      Numbers.Push (Sum);
      return Sum;
   end Total;

   function Advance (Counter : in out Integer) return Boolean is
   begin
      Counter := Counter + 1;
      return Counter < 70;
   end Advance;

   Value : Integer;
   Left  : Natural;
begin
   Put_Line (Total (2)'Image);
   Numbers.Show;
   Numbers.Pop (Value, Left);
   while Advance (Value) loop
      Left := Left + 1;
   end loop;
   Put_Line (Value'Image & Left'Image);
end Nesting;
