--  expect: false(no-crash)
--  with: receiver.adb
with Receiver;

procedure Poll is
begin
   while Receiver.Port.Count < 100 loop
      null;
   end loop;
end Poll;
