package dev.cordon.proof.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.memory.object.Value;
import dev.cordon.proof.numeric.CandidateFact.Bound;
import dev.cordon.proof.numeric.CandidateFact.Order;
import dev.cordon.proof.numeric.CandidateFact.Quantity;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

/**
 * A proof takes the rest of a chain for granted once one fact holds, so the order must be right.
 */
class ImplicationChainsTest {
  @Property(seed = "1", tries = 300)
  void eachBoundImpliesTheNext(@ForAll byte number, @ForAll @Size(max = 12) List<Byte> limits) {
    Quantity cell = Quantity.of(new NumericCell(Value.of(Byte.SIZE, number)));
    List<CandidateFact> facts = new ArrayList<>();
    for (byte limit : limits) {
      for (Order order : Order.values()) {
        for (int width : List.of(Byte.SIZE, Integer.SIZE)) {
          facts.add(new Bound(cell, order, Quantity.of(Term.constant(width, limit))));
          facts.add(new Bound(Quantity.of(Term.constant(width, limit)), order, cell));
        }
      }
    }

    List<List<CandidateFact>> chains = ImplicationChains.of(facts);

    assertThat(chains).hasSize(limits.isEmpty() ? 0 : 8);
    assertThat(chains.stream().mapToInt(List::size).sum()).isEqualTo(facts.size());
    for (List<CandidateFact> chain : chains) {
      assertThat(chain.stream().map(fact -> holds((Bound) fact)).toList()).isSorted();
    }
  }

  private static boolean holds(Bound bound) {
    return bound.order().between(bound.low().fixed(), bound.high().fixed(), new Terms()).isTrue();
  }
}
