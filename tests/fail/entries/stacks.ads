--  expect: false(valid-deref)
--  kind: member-overflow
--  entry: stacks.push
--  A private value comes from its package's own operations: the third push overruns.
package Stacks is
   type Stack is limited private;
   procedure Push (Onto : in out Stack; Value : Boolean);
private
   type Values is array (1 .. 2) of Boolean;
   type Stack is limited record
      Data : Values;
      Top  : Natural := 0;
   end record with Convention => C;
end Stacks;
