<?xml version="1.0"?>
<!DOCTYPE benchmark PUBLIC "+//IDN sosy-lab.org//DTD BenchExec benchmark 3.0//EN" "https://www.sosy-lab.org/benchexec/benchmark-3.0.dtd">
<!-- Paths start from this file, and expect a copy of SV-Benchmarks in ../sv-benchmarks. -->
<benchmark tool="sv-comp.cordon" timelimit="15 min" memlimit="15 GB" cpuCores="2">
  <resultfiles>**/witness.*</resultfiles>

  <rundefinition name="memory-safety">
    <tasks name="valid-memsafety">
      <include>../sv-benchmarks/c/*/*.yml</include>
      <propertyfile>../sv-benchmarks/c/properties/valid-memsafety.prp</propertyfile>
    </tasks>
    <tasks name="valid-memcleanup">
      <include>../sv-benchmarks/c/*/*.yml</include>
      <propertyfile>../sv-benchmarks/c/properties/valid-memcleanup.prp</propertyfile>
    </tasks>
  </rundefinition>

  <rundefinition name="overflows">
    <tasks name="no-overflow">
      <include>../sv-benchmarks/c/*/*.yml</include>
      <propertyfile>../sv-benchmarks/c/properties/no-overflow.prp</propertyfile>
    </tasks>
  </rundefinition>

  <rundefinition name="races">
    <tasks name="no-data-race">
      <include>../sv-benchmarks/c/*/*.yml</include>
      <propertyfile>../sv-benchmarks/c/properties/no-data-race.prp</propertyfile>
    </tasks>
  </rundefinition>

  <rundefinition name="reachability">
    <tasks name="unreach-call">
      <include>../sv-benchmarks/c/*/*.yml</include>
      <propertyfile>../sv-benchmarks/c/properties/unreach-call.prp</propertyfile>
    </tasks>
  </rundefinition>
</benchmark>
