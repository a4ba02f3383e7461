package body Texts is
   pragma Suppress (All_Checks);

   function Count (Text : String; Wanted : Character) return Natural is
      Total : Natural := 0;
   begin
      for C of Text loop
         if C = Wanted then
            Total := Total + 1;
         end if;
      end loop;
      return Total;
   end Count;

   function Largest (Values : Samples) return Integer is
      Best : Positive := Values'First;
   begin
      for I in Values'Range loop
         if Values (I) > Values (Best) then
            Best := I;
         end if;
      end loop;
      return Values (Best);
   end Largest;

   procedure Reverse_In_Place (Text : in out String) is
      Low  : Integer := Text'First;
      High : Integer := Text'Last;
      Kept : Character;
   begin
      while Low < High loop
         Kept := Text (Low);
         Text (Low) := Text (High);
         Text (High) := Kept;
         Low := Low + 1;
         High := High - 1;
      end loop;
   end Reverse_In_Place;
end Texts;
