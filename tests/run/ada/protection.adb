--  expect: native
--  Protected entries, delays and suspension objects, none of which needs a second task.
with Ada.Exceptions;
with Ada.Real_Time;                use Ada.Real_Time;
with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;
with Ada.Text_IO;                  use Ada.Text_IO;

procedure Protection is
   type Lane is (Low, High);
   type Slots is array (1 .. 2) of Integer;

   protected type Mailbox is
      entry Put (Item : Integer);
      entry Get (Item : out Integer);
      entry Send (Lane) (Item : Integer);
      entry Refuse;
      procedure Clear;
      function Waiting return Natural;
   private
      Items : Slots;
      Count : Natural := 0;
   end Mailbox;

   protected body Mailbox is
      entry Put (Item : Integer) when Count < Slots'Last is
      begin
         Count := Count + 1;
         Items (Count) := Item;
      end Put;

      entry Get (Item : out Integer) when Count > 0 is
      begin
         Item := Items (Count);
         Count := Count - 1;
      end Get;

      entry Send (for L in Lane) (Item : Integer) when L = High or Count = 0 is
      begin
         Put_Line (L'Image);
         requeue Put with abort;
      end Send;

      entry Refuse when True is
      begin
         raise Constraint_Error with "refused";
      end Refuse;

      procedure Clear is
      begin
         Count := 0;
      end Clear;

      function Waiting return Natural is (Count + Refuse'Count);
   end Mailbox;

   Box   : Mailbox;
   Item  : Integer;
   Start : constant Time := Clock;
   Ready : Suspension_Object;
begin
   Box.Send (Low) (1);
   Box.Send (High) (2);
   Put_Line (Box.Waiting'Image);
   select
      Box.Put (3);
      Put_Line ("accepted");
   else
      Put_Line ("full");
   end select;
   select
      Box.Get (Item);
      Put_Line (Item'Image);
   else
      Put_Line ("empty");
   end select;
   select
      Box.Send (High) (4);
      Put_Line ("sent");
   or
      delay 0.001;
   end select;
   Box.Clear;
   select
      Box.Get (Item);
   or
      delay 0.001;
      Put_Line ("timed out");
   end select;
   begin
      Box.Refuse;
   exception
      when Error : Constraint_Error =>
         Put_Line (Ada.Exceptions.Exception_Message (Error));
   end;

   delay 0.002;
   Put_Line (Boolean'Image (Clock - Start >= Milliseconds (3)));
   delay until Start + Milliseconds (10);
   Put_Line (Boolean'Image (Clock - Start >= Milliseconds (10)));
   Put_Line (To_Duration (Microseconds (1500) * 2)'Image & To_Duration (Tick)'Image);

   Set_True (Ready);
   Put_Line (Current_State (Ready)'Image);
   Suspend_Until_True (Ready);
   Put_Line (Current_State (Ready)'Image);
end Protection;
