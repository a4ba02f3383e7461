package Frames is
   type Word is mod 2 ** 16;
   type Header is record
      Tag, Size : Word;
      Stamp     : String (1 .. 24);
   end record;
   type Span is record
      Low, High : Word;
   end record;
   type Port is private;

   procedure Send (To : in out Port; Item : Header; Is_Short : Boolean);
   procedure Send_Span (To : in out Port; Item : Span);
private
   type Port is record
      Sent : Word := 0;
   end record;
end Frames;
