with Ada.Text_IO; use Ada.Text_IO;

package body Figures is
   Count : Natural := 0;

   overriding procedure Initialize (Item : in out Tracer) is
   begin
      Count := Count + 1;
      Item.Id := Count;
      Put_Line ("initialize" & Item.Id'Image);
   end Initialize;

   overriding procedure Adjust (Item : in out Tracer) is
   begin
      Item.Id := Item.Id + 100;
      Put_Line ("adjust" & Item.Id'Image);
   end Adjust;

   overriding procedure Finalize (Item : in out Tracer) is
   begin
      Put_Line ("finalize" & Item.Id'Image);
   end Finalize;

   overriding procedure Finalize (Item : in out Lock) is
   begin
      Put_Line ("unlock" & Item.Id'Image);
   end Finalize;

   function Take (Id : Natural) return Lock is
     (Ada.Finalization.Limited_Controlled with Id);

   Lasting : Tracer;
begin
   Put_Line ("elaborated" & Lasting.Id'Image);
end Figures;
