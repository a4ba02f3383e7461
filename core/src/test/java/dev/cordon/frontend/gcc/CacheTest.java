package dev.cordon.frontend.gcc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  @Test
  void anEntryThatIsCutOrChangedAnywhereCountsAsMissing(@TempDir Path folder) throws IOException {
    Cache cache = new Cache(folder);
    cache.write("key", List.of(Disk.bytes("first"), Disk.bytes("")));
    assertThat(cache.read("key").orElseThrow()).map(Disk::text).containsExactly("first", "");
    Path file = Disk.list(folder.resolve("entries"), "").getFirst();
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
    Cache cache = new Cache(folder);
    Files.writeString(cache.publish("group", "file", Disk.bytes("whole")), "cut");
    assertThat(cache.publish("group", "file", Disk.bytes("whole"))).hasContent("whole");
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
