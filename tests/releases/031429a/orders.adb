package body Orders is
   function Postage (What : Item) return Integer is
     (if What.Form = Parcel and then What.Cost = 2.75 then 100 / (What.Weight + 3) else 0);

   function Initial (Name : String) return Character is
     (if Name'Length = 2 and then Name (Name'Last) = 'z' then Name (1) else ' ');

   function Spread (Values : Counts; Ratio : Float) return Integer is
     (if Values'Length = 2 and then Ratio = 0.5 and then Values (Values'First) = -8
      then Values (Values'Last) - Values (Values'First)
      else 0);

   function Third (List : Link_Access) return Character is
     (if List /= null and then List.Key = 'a' and then List.Next /= null
      then List.Next.Next.Key
      else ' ');

   function Ask (Oracle : not null access function return Integer) return Integer is
     (if Oracle.all = 6 then 1 / Oracle.all else 0);

   function Angle (Figure : Shape'Class) return Integer is (360 / (Figure.Sides - 2));

   procedure Push (Onto : in out Stack; Flag : Boolean) is
   begin
      Onto := (Onto.Depth + 1, 2 * Onto.Bits + Boolean'Pos (Flag));
   end Push;

   function Top (From : Stack) return Integer is
     (if From.Depth = 2 then 1 / (From.Bits - 2) else 0);
end Orders;
