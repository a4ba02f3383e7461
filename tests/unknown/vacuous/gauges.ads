-- expect: unknown(vacuous)
-- with: gauges.adb
-- entry: Gauges.Set
-- No level meets the precondition.
package Gauges is
   procedure Set (Level : Integer) with Pre => Level > 10 and then Level < 5;
end Gauges;
