-- expect: false(no-crash)
-- with: last_words.adb
-- The finalisation of a library-level object fails after the main program has returned.
with Last_Words;

procedure Library_Finalize_Raises is
begin
   null;
end Library_Finalize_Raises;
