--  expect: native
--  with: figures.adb
--  Tagged, interface and controlled types, over two units that need elaboration.
with Ada.Tags;
with Ada.Text_IO; use Ada.Text_IO;
with Ada.Unchecked_Deallocation;
with Figures;     use Figures;

procedure Objects is
   type Cube is new Square with null record;
   overriding function Area (Item : Cube) return Integer is (6 * Square (Item).Area);

   type Any_Figure is access Figure'Class;
   type Any_Tracer is access Tracer;
   procedure Free is new Ada.Unchecked_Deallocation (Figure'Class, Any_Figure);
   procedure Free is new Ada.Unchecked_Deallocation (Tracer, Any_Tracer);

   function Doubled (Item : Figure'Class) return Figure'Class is
      Result : Figure'Class := Item;
   begin
      Result.Scale := 2 * Item.Scale;
      return Result;
   end Doubled;

   procedure Show (Item : Figure'Class) is
   begin
      Put (Ada.Tags.Expanded_Name (Item'Tag) & Item.Area'Image & " ");
      Put_Line (Named'Class (Item).Name & " " & Boolean'Image (Item in Cube));
   end Show;

   Solid : Any_Figure := new Cube'(Scale => 1, Side => 3);
   Heap  : Any_Tracer := new Tracer;
begin
   Show (Square'(Scale => 1, Side => 4));
   Show (Doubled (Solid.all));
   Free (Solid);
   declare
      First  : Tracer;
      Second : Tracer := First;
      Guard  : constant Lock := Take (7);
   begin
      Second := Heap.all;
      raise Program_Error;
   exception
      when Constraint_Error => Put_Line ("wrong handler" & Guard.Id'Image);
   end;
exception
   when Program_Error =>
      Free (Heap);
      Put_Line ("handled");
end Objects;
