package dev.cordon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Gives each Jazzer target its inputs under {@code tests/readers}, whole and damaged. */
class ReadersTest {
  private static final Path SOURCES = Cordon.HOME.resolve("core/src/test/java");
  private static final String SUFFIX = "FuzzTarget.java";
  private static final int DAMAGED_COPIES = 20;

  static List<Path> targets() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      return files.filter(f -> f.toString().endsWith(SUFFIX)).map(SOURCES::relativize).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("targets")
  void readsOrRefusesEveryInput(Path source) throws Exception {
    Method target =
        Class.forName(source.toString().replace(".java", "").replace('/', '.'))
            .getMethod("fuzzerTestOneInput", byte[].class);
    String name = source.getFileName().toString().replace(SUFFIX, "");
    List<Path> inputs;
    try (Stream<Path> files = Files.list(Cordon.HOME.resolve("tests/readers").resolve(name))) {
      inputs = files.toList();
    }
    assertThat(inputs).isNotEmpty();
    for (Path input : inputs) {
      for (byte[] bytes : copies(Files.readAllBytes(input))) {
        assertThatCode(() -> target.invoke(null, (Object) bytes))
            .as("%s, %d bytes", input, bytes.length)
            .doesNotThrowAnyException();
      }
    }
  }

  private static List<byte[]> copies(byte[] whole) {
    List<byte[]> copies = new ArrayList<>(List.of(whole));
    Random random = new Random(whole.length);
    for (int i = 0; i < DAMAGED_COPIES && whole.length > 0; i++) {
      copies.add(Arrays.copyOf(whole, random.nextInt(whole.length)));
      byte[] flipped = whole.clone();
      flipped[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      copies.add(flipped);
    }
    return copies;
  }
}
