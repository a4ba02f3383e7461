package dev.cordon.frontend.gcc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  @Test
  void anEntryThatIsCutOrChangedAnywhereCountsAsMissing(@TempDir Path folder) throws IOException {
    CompileCache cache = new CompileCache(folder);
    cache.write("key", List.of(DiskAccess.bytes("first"), DiskAccess.bytes("")));
    assertThat(cache.read("key").orElseThrow()).map(DiskAccess::text).containsExactly("first", "");
    Path file = DiskAccess.list(folder.resolve("entries"), "").getFirst();
    byte[] whole = Files.readAllBytes(file);
    for (int position = 0; position < whole.length; position++) {
      Files.write(file, Arrays.copyOf(whole, position));
      assertThat(cache.read("key")).isEmpty();
      byte[] changed = whole.clone();
      changed[position] ^= 1;
      Files.write(file, changed);
      assertThat(cache.read("key")).isEmpty();
    }
  }

  @Test
  void aDamagedPublishedFileIsReplaced(@TempDir Path folder) throws IOException {
    CompileCache cache = new CompileCache(folder);
    Files.writeString(cache.publish("group", "file", DiskAccess.bytes("whole")), "cut");
    assertThat(cache.publish("group", "file", DiskAccess.bytes("whole"))).hasContent("whole");
  }

  @Test
  void aReaderNeverSeesHalfOfWhatOthersWrite(@TempDir Path folder) {
    byte[] first = DiskAccess.bytes("a".repeat(100_000));
    byte[] second = DiskAccess.bytes("b".repeat(200_000));
    ParallelJobs.map(
        List.of(first, second, first, second),
        content -> {
          CompileCache cache = new CompileCache(folder);
          for (int round = 0; round < 25; round++) {
            cache.write("key", List.of(content));
            assertThat(cache.read("key").orElseThrow().getFirst()).isIn(first, second);
            assertThat(cache.publish("group", "file", first)).hasBinaryContent(first);
          }
          return content;
        });
    assertThat(folder.resolve("scratch")).isEmptyDirectory();
  }

  @Test
  void aCompilerThatNeedsTooMuchMemoryIsStopped(@TempDir Path folder) {
    StringBuilder endless = new StringBuilder("#define M0 1,\n");
    for (int level = 1; level <= 40; level++) {
      endless.append("#define M%d M%d M%2$d\n".formatted(level, level - 1));
    }
    Instant deadline = Instant.now().plus(Duration.ofMinutes(2));
    try (Workspace workspace =
        new Workspace(new CompileCache(folder), () -> deadline, ToolLimits.none(), 32 << 20)) {
      Path source = workspace.write("endless.c", DiskAccess.bytes(endless + "int all[] = {M40};"));
      assertThat(workspace.run(List.of("gcc", "-fsyntax-only", source.toString())).complaint())
          .contains("more memory than the limit of 32 MiB");
    }
  }

  @Test
  void theIndexFindsEveryNameAndNoOther() {
    TreeMap<String, String> units = new TreeMap<>();
    for (int number = 0; number < 60; number += 2) {
      units.put("name" + number, "unit" + number);
      SymbolIndex index = new SymbolIndex(SymbolIndex.write(units));
      for (int wanted = 0; wanted < 60; wanted++) {
        assertThat(index.unitOf("name" + wanted)).isEqualTo(units.get("name" + wanted));
      }
    }
  }
}
