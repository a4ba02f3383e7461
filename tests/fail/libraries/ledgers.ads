package Ledgers is
   type Word is mod 2 ** 16;
   type Span is record
      Low, High : Word;
   end record;
   type Ledger is private;

   procedure Book (Into : in out Ledger; Item : Span);
   procedure Order (Item : in out Span);
   function Middle (Item : Span) return Word;
   procedure Probe (Item : Span);
private
   type Ledger is record
      Total : Word := 1;
   end record;
end Ledgers;
