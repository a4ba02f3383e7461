--  expect: true
--  options: --all-entries
--  An entry point's own preconditions hold, however they are written and whatever the policy. An
--  exception that is handled, or raised on purpose, is no finding.
with Ada.Unchecked_Deallocation;
with Interfaces; use Interfaces;

package Contracts is
   Table : array (1 .. 4) of Integer := (others => 1);
   Refused : exception;

   function Is_Index (I : Integer) return Boolean is (I in Table'Range) with Ghost;

   function By_Aspect (I : Integer) return Integer is (Table (I))
     with Pre => I > 0  --  a comment; with (brackets
                 and then I <= Table'Last, Inline;

   function By_Ghost (I : Integer) return Integer is (Table (I)) with Pre => Is_Index (I);

   function By_Pragma (Byte : Unsigned_8; C : Character) return Integer;
   pragma Precondition (Byte - 1 < 4 and C /= Character'('(') and C /= ',');

   --  Where the precondition cannot be evaluated, it does not hold.
   function By_Raising (I : Integer) return Integer is (Table (I)) with Pre => Table (I) > 0;

   package Unchecked is
      pragma Assertion_Policy (Pre => Ignore);
      function Get (I : Integer) return Integer is (Table (I)) with Pre => I in 1 .. 4;
   end Unchecked;

   procedure Handles (I : Integer);
   procedure Refuses (I : Integer);

   type Cell is access Integer;
   procedure Free is new Ada.Unchecked_Deallocation (Integer, Cell);

   package Lookups is
      type Root is tagged null record;
      function Get (Item : Root; I : Integer) return Integer is (Table (I))
        with Pre'Class => I in 1 .. 2;

      type Leaf is new Root with null record;
      overriding function Get (Self : Leaf; J : Integer) return Integer is (Table (J))
        with Pre'Class => J = 4;
   end Lookups;
end Contracts;
