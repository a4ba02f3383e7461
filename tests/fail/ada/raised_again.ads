package Raised_Again is
   function By_Statement (I : Integer) return Integer;
   function By_Occurrence (I : Integer) return Integer;
   function From_A_Copy (I : Integer) return Integer;
   function From_The_Heap (I : Integer) return Integer;
   function By_Identity (I : Integer) return Integer;
   function Misuse (I : Integer) return Integer;
   function Translated (I : Integer) return Integer;
   function On_Purpose (I : Integer) return Integer;
end Raised_Again;
