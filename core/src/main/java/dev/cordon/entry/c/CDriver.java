package dev.cordon.entry.c;

import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;

/** The driver that calls a C function once. */
final class CDriver implements EntryDriver {
  private final CCall call;

  CDriver(SignatureNode function, FactoryRegistry factories) {
    call = new CCall(function, factories);
  }

  /** The drivers that give more than was guessed, through the one with this link name. */
  static String variants(String linkName, String padding) {
    return CFactory.function(
            "void " + linkName + PADDED + "(void)", padding + " = 1;\n" + linkName + "();\n")
        + CFactory.function(
            "void " + linkName + BACKED + "(void)", "is_backed = 1;\n" + linkName + "();\n");
  }

  @Override
  public List<Part> parts() {
    return call.parts();
  }

  @Override
  public DriverPlan plan(String linkName) {
    ValuePlan<DecodedArguments> arguments = call.arguments();
    return new DriverPlan(
        arguments.within(statements -> driver(linkName, statements)), List.of(arguments));
  }

  /** The driver exits while the result is in scope, so that what it points to is no leak. */
  private String driver(String linkName, String statements) {
    String callee = linkName + "_entry";
    return CFactory.function(
            "void " + linkName + "(void)",
            call.declarations(callee)
                + call.notes()
                + statements
                + call.invocation(callee)
                + "exit(0);\n")
        + variants(linkName, call.pads() ? "padding" : "generous");
  }
}
