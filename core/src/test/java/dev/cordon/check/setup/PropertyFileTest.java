package dev.cordon.check.setup;

import static dev.cordon.property.Property.VALID_DEREF;
import static dev.cordon.property.Property.VALID_FREE;
import static dev.cordon.property.Property.VALID_MEMTRACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cordon.project.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyFileTest {
  @Test
  void anySpacingOrderAndCaseGiveTheSameProperties() {
    Random random = new Random(1);
    List<String> gaps = List.of("", " ", "\t", "\r\n", "\n\n", "\r", "\u00A0 ");
    List<String> ids = new ArrayList<>(List.of("valid-free", "valid-deref", "valid-memtrack"));
    for (int round = 0; round < 200; round++) {
      Collections.shuffle(ids, random);
      StringBuilder text = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "# A comment\r");
      for (String id : ids) {
        for (String word : ("CHECK ( init ( main ( ) ) , LTL ( G " + id + " ) )").split(" ", -1)) {
          text.append(
              random.nextBoolean() ? word.toUpperCase(Locale.ROOT) : word.toLowerCase(Locale.ROOT));
          text.append(gaps.get(random.nextInt(gaps.size())));
        }
      }
      PropertyFile file = PropertyFile.parse("p.prp", text.toString());
      assertThat(file.specification().properties())
          .containsExactlyInAnyOrder(VALID_FREE, VALID_DEREF, VALID_MEMTRACK);
      assertThat(file.unsupported()).isEmpty();
      assertThat(file.namedEntries()).isEmpty();
    }
  }

  @Test
  void anyFunctionCanBeTheErrorFunction() {
    PropertyFile file = PropertyFile.parse("p.prp", "CHECK(init(main()),LTL(G ! call( Fail ())))");
    assertThat(file.specification().forbids("Fail")).isTrue();
    assertThat(file.specification().forbids("reach_error")).isFalse();
    assertThat(file.unsupported()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CHECK( init(Start()), LTL(G call(reach_error())) )",
        "CHECK( init(Start()), LTL(G ! call(one()) | call(other())) )",
        "CHECK( init(Start()), LTL(G unreach-call) )",
        "CHECK( init(Start()), LTL(G ! valid-free) )",
        "CHECK( init(Start()), LTL(F valid-free) )",
        "CHECK( init(Start()), LTL(G valid-init) )",
        "COVER( init(Start()), FQL(COVER EDGES(@DECISIONEDGE)) )"
      })
  void nothingStandsInForAnotherFormula(String text) {
    PropertyFile file = PropertyFile.parse("p.prp", text);
    assertThat(file.specification().properties()).isEmpty();
    assertThat(file.unsupported()).hasSize(1);
    assertThat(file.namedEntries()).containsExactly("Start");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CHECK( init(main()), LTL(G valid-deref",
        "CHECK( init(other()), LTL(G valid-deref) )",
        "CHECK( init(main()), LTL() )",
        "valid-deref"
      })
  void aBadLineIsNamedAndNeverSkipped(String line) {
    assertThatThrownBy(
            () -> PropertyFile.parse("p.prp", "CHECK( init(main()), LTL(G valid-free) )\n" + line))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("p.prp:2: ");
  }
}
