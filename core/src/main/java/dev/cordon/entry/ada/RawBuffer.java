package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.Lengths;
import dev.cordon.entry.driver.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An address that is followed by its length, as in a binding to C. */
record RawBuffer(Item address, Item length, Range lengths) {
  /** The buffer that starts at this position among the parameters, if there is one. */
  static Optional<RawBuffer> at(List<Item> parameters, int position) {
    if (position + 1 >= parameters.size()) {
      return Optional.empty();
    }
    Item address = parameters.get(position);
    Item length = parameters.get(position + 1);
    boolean paired =
        address.type().is("address")
            && length.type().is("discrete")
            && length.type().children("literal").isEmpty()
            && Names.saysLength(length)
            && !address.text("mode").equals("out")
            && !length.text("mode").equals("out");
    return paired
        ? Range.of(length.type()).map(range -> new RawBuffer(address, length, range))
        : Optional.empty();
  }

  String assumption() {
    return "is the address of exactly " + length.name() + " bytes of its own on the heap";
  }

  String declare() {
    return """
        Cordon_Block_%1$s : constant Cordon.Block := Cordon.Bytes (Cordon.Limit (%2$s, %3$s, 0));
        %1$s : %4$s := %4$s (Cordon_Block_%1$s.Data);
        %5$s : %6$s'Base := %6$s'Val (Cordon_Block_%1$s.Length);
        """
        .formatted(
            address.name(),
            lengths.intersection(Range.SIGNED).high(),
            Lengths.BYTES,
            Marks.of(address.type()),
            length.name(),
            Marks.of(length.type()));
  }

  /** The statement that must run once the variables are declared. */
  String condition() {
    String least = DiscreteFactory.valueAt(length.type(), lengths.low().toString());
    String greatest = DiscreteFactory.valueAt(length.type(), lengths.high().toString());
    return Code.assume(
        "%1$s in %2$s and then %1$s in %3$s .. %4$s"
            .formatted(length.name(), Marks.of(length.type()), least, greatest));
  }

  void decode(Decoder input, Map<String, String> literals) {
    String bytes = input.bytes();
    List<String> characters =
        bytes.chars().mapToObj(each -> DiscreteFactory.character("Character", each)).toList();
    literals.put(address.name(), "String'(" + Aggregates.string(characters) + ")'Address");
    literals.put(length.name(), Integer.toString(bytes.length()));
  }
}
