package Unset_Results is
   procedure Limit (Speed : Integer; Brake : out Boolean);
   procedure Split (N : Natural; Half : out Natural; Rest : out Float);
   function Sign (N : Integer) return Integer;
   function Scale return Long_Long_Float;
   procedure Spoil (N : in out Integer);
   type Handle is private;
   procedure Open (N : Integer; Opened : out Handle);
   procedure Complete (N : Integer; Half : out Integer; Wide : out Long_Long_Float);
   procedure Refuse (N : Integer; Half : out Integer);
   procedure Start (Text : out String);
private
   type Handle is new Integer;
end Unset_Results;
