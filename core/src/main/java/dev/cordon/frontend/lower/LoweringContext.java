package dev.cordon.frontend.lower;

import dev.cordon.frontend.abi.CallType;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.RaiseSites;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.project.Language;
import dev.cordon.property.Property;
import dev.cordon.target.TargetMachine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What lowering needs to know of the rest of the program. */
public interface LoweringContext {
  TargetMachine target();

  /** Whether code is lowered for a check of this property. Only {@code no-overflow} costs any. */
  boolean checks(Property property);

  default boolean isAda(Declaration function) {
    return Language.of(function.location().file()).equals(Optional.of(Language.ADA));
  }

  /** For an Ada unit that was compiled with nothing suppressed, the checks of the user's build. */
  @Nullable RaiseSites raiseSitesAsBuilt(TranslationUnit unit);

  /** The address of what the name is linked to; null for a weak name that nobody defines. */
  Operand addressOf(Declaration reference);

  /** What to call where the result is not used: a model need not then choose whether it fails. */
  Operand addressIgnoringResult(Declaration function);

  /** The address of the anonymous object that holds a constant. */
  Operand addressOfLiteral(TreeNode constant);

  /** The address of a symbol that the library defines. */
  Operand addressInLibrary(String linkName);

  /** The type with which a function is defined, or else the one with which it is declared. */
  TreeType signatureOf(Declaration function);

  /**
   * The definition that a call of the function must agree with. Null where the call is trusted, and
   * its arguments are converted to the types of {@link #signatureOf}.
   */
  @Nullable Declaration realDefinitionOf(Declaration function);

  /** What stands for all calls of this type. */
  CallAdapter adapterFor(CallType caller);

  /** Whether the linker makes a variable a part of a table, whose other parts it must not reach. */
  boolean isInTable(Declaration variable);

  /** The address of a C string. */
  Operand text(String text);

  /** Whether any code pointer may be that of a nested function. */
  boolean hasTrampolines();

  /** The name of a local or a member, as its source spells it. */
  String spellingOf(TreeNode entity);

  /** Whether code at this place comes from the Ada run time, where no report should point. */
  boolean isInRunTime(Location place);

  /** Whether the function is stubbed only because its declaration shows no pointer. */
  boolean isPresumedPointerFree(Declaration function);
}
