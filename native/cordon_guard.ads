--  Calls an entry point on behalf of C, and judges an exception that leaves it.
package Cordon_Guard is

   type Action is access procedure with Convention => C;

   procedure Run (Work : Action)
     with Export, Convention => C, External_Name => "__cordon_native_guard";

end Cordon_Guard;
