with Ada.Finalization;

package Figures is
   type Named is interface;
   function Name (Item : Named) return String is abstract;

   type Figure is abstract tagged record
      Scale : Integer := 1;
   end record;
   function Area (Item : Figure) return Integer is abstract;

   type Square is new Figure and Named with record
      Side : Integer;
   end record;
   overriding function Area (Item : Square) return Integer is (Item.Scale * Item.Side ** 2);
   overriding function Name (Item : Square) return String is ("square");

   type Tracer is new Ada.Finalization.Controlled with record
      Id : Natural := 0;
   end record;
   overriding procedure Initialize (Item : in out Tracer);
   overriding procedure Adjust (Item : in out Tracer);
   overriding procedure Finalize (Item : in out Tracer);

   type Lock is new Ada.Finalization.Limited_Controlled with record
      Id : Natural := 0;
   end record;
   overriding procedure Finalize (Item : in out Lock);
   function Take (Id : Natural) return Lock;
end Figures;
