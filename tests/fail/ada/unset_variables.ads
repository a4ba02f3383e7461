package Unset_Variables is
   function Is_Full return Boolean;
   function Last_Is_Blank return Boolean;
   function Label_Is_Blank return Boolean;
   function Is_Hot return Boolean;
   function All_Set return Boolean;
end Unset_Variables;
