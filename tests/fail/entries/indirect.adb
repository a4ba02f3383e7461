package body Indirect is
   function Open (Speed : Natural) return Port_Access is (new Port'(Speed => Speed));
   function Period (Line : Port) return Natural is (1_000 / Line.Speed); --  fault
   function Gap (Line : not null access Port) return Natural is (10 / Line.Speed); --  fault

   function Create (Weight : Natural) return Token'Class is (Token'(Weight => Weight));
   function Share (Item : Token) return Natural is (100 / Item.Weight); --  fault

   function Interval (From : access Source) return Natural is (60 / From.Rate); --  fault

   function Initial (File : Ada.Text_IO.File_Type) return Character is
      Line : String (1 .. 2);
      Last : Natural;
   begin
      Ada.Text_IO.Get_Line (File, Line, Last);
      return Line (Last); --  fault
   end Initial;
end Indirect;
