with Ada.Assertions;
with Ada.Exceptions; use Ada.Exceptions;
with System.Secondary_Stack; use System.Secondary_Stack;

package body Cordon_Guard is

   procedure Unhandled (Description : String)
     with Import, Convention => C, External_Name => "__cordon_native_unhandled";
   procedure Raised (Description : String)
     with Import, Convention => C, External_Name => "__cordon_native_raised";

   function Holds (Text, Part : String) return Boolean is
     (for some First in Text'First .. Text'Last - Part'Length + 1 =>
        Text (First .. First + Part'Length - 1) = Part);

   --  GNAT words a failed check as "file.adb:12 index check failed".
   function Is_Failed_Check (Message : String) return Boolean is
     ((Holds (Message, ".adb:") or else Holds (Message, ".ads:"))
      and then not Holds (Message, "explicit raise"));

   function Description (Error : Exception_Occurrence) return String is
     (Exception_Name (Error) & " : " & Exception_Message (Error) & ASCII.NUL);

   --  A fuzzer's run ends by longjmp, which releases nothing from the secondary stack.
   procedure Run (Work : Action) is
      Mark : constant Mark_Id := SS_Mark;
   begin
      Work.all;
      SS_Release (Mark);
   exception
      when Error : Ada.Assertions.Assertion_Error =>
         Unhandled (Description (Error));
      when Error : Constraint_Error | Program_Error | Storage_Error =>
         if Is_Failed_Check (Exception_Message (Error)) then
            Unhandled (Description (Error));
         end if;
         Raised (Description (Error));
      when Error : others =>
         Raised (Description (Error));
   end Run;

end Cordon_Guard;
