-- expect: false(valid-memtrack)
-- kind: memory-leak
-- The only access value of an object is overwritten.
procedure Lost_Allocation is
   type Number_Access is access Integer;
   Number : Number_Access := new Integer'(1);
begin
   Number := null;
end Lost_Allocation;
