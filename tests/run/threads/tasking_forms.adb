--  expect: native
--  Rendezvous, requeue, timed and asynchronous select, abort, and delays in their order.
with Ada.Calendar; use Ada.Calendar;
with Ada.Text_IO;  use Ada.Text_IO;

procedure Tasking_Forms is
   protected Gate is
      entry Enter;
      procedure Open;
   private
      entry Wait;
      Is_Open : Boolean := False;
   end Gate;

   protected body Gate is
      entry Enter when True is
      begin
         requeue Wait with abort;
      end Enter;

      entry Wait when Is_Open is
      begin
         null;
      end Wait;

      procedure Open is
      begin
         Is_Open := True;
      end Open;
   end Gate;

   task Doubler is
      entry Double (Value : in out Integer);
   end Doubler;

   task Sleeper;

   task body Doubler is
   begin
      loop
         select
            accept Double (Value : in out Integer) do
               Value := 2 * Value;
            end Double;
         or
            terminate;
         end select;
      end loop;
   end Doubler;

   task body Sleeper is
   begin
      delay 1000.0;
      Put_Line ("not aborted");
   end Sleeper;

   Start : constant Time := Clock;
   Value : Integer := 21;
begin
   Doubler.Double (Value);
   Put_Line (Value'Image);
   select
      Gate.Enter;
   or
      delay 0.1;
      Put_Line ("timed out");
   end select;
   select
      delay 0.1;
      Put_Line ("transferred");
   then abort
      Gate.Enter;
   end select;
   Gate.Open;
   Gate.Enter;
   abort Sleeper;
   Put_Line (Boolean'Image (Clock - Start in 0.2 .. 100.0));
end Tasking_Forms;
