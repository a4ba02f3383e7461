--  expect: false(no-crash)
procedure Contract_Broken is
   function Any return Integer with Import, External_Name => "__VERIFIER_nondet_int";

   function Magnitude (Value : Integer) return Integer is (Value mod 1000)
     with Post => Magnitude'Result /= 777; --  fault

   Result : constant Integer := Magnitude (Any);
begin
   null;
end Contract_Broken;
