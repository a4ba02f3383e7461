--  expect: false(valid-memtrack)
procedure Allocator_Lost is
   type Link is access Integer;
   Item : Link := new Integer'(1);
begin
   Item := null; --  fault
end Allocator_Lost;
