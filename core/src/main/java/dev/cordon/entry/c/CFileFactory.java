package dev.cordon.entry.c;

import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.Map;

/** A {@code FILE *}, which only the library can make. What it reads is an input like any file's. */
final class CFileFactory extends CFactory {
  CFileFactory(SignatureNode type) {
    super(type);
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "is a file that is open for reading and writing");
  }

  @Override
  public String declarations() {
    return "void *fopen(const char *, const char *);\n" + super.declarations();
  }

  @Override
  ValuePlan<String> statements() {
    String open = "fopen(\"file\", \"r+\")";
    return new ValuePlan.Constant<>(open, open)
        .between(
            "void *file = ",
            ";\n__cordon_assume(file != 0);\n__cordon_argument_retain(&file, sizeof file);\n"
                + store(type, "place", "file"));
  }
}
