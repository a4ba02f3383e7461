--  expect: false(no-crash)
--  kind: deadlock
--  Each task calls the other before it accepts.
procedure Tasks_Call_Each_Other is
   task Left is
      entry Ping;
   end Left;

   task Right is
      entry Ping;
   end Right;

   task body Left is
   begin
      Right.Ping;
      accept Ping;
   end Left;

   task body Right is
   begin
      Left.Ping;
      accept Ping;
   end Right;
begin
   null;
end Tasks_Call_Each_Other;
