--  Ada with its run-time checks on: variant records, slices, access types and exceptions.
with Interfaces.C;
with System;

package Telemetry is

   function Decode (Data : System.Address; Size : Interfaces.C.size_t) return Interfaces.C.int
   with Export, Convention => C, External_Name => "LLVMFuzzerTestOneInput";

end Telemetry;
