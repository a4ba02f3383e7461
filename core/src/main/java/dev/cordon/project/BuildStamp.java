package dev.cordon.project;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Tells one build of Cordon from another, whose answers may differ. */
public final class BuildStamp {
  private BuildStamp() {}

  public static String current() {
    Installation installation = Installation.current();
    StringBuilder stamps = new StringBuilder();
    for (Path part : List.of(code(), installation.runtime(), installation.plugin())) {
      addStamps(part.toFile(), stamps);
    }
    return ContentDigest.of(stamps.toString());
  }

  private static void addStamps(File file, StringBuilder stamps) {
    File[] children = file.listFiles();
    if (children == null) {
      stamps.append(file.getName() + " " + file.length() + " " + file.lastModified() + "\n");
    } else {
      Arrays.stream(children).sorted().forEach(child -> addStamps(child, stamps));
    }
  }

  private static Path code() {
    try {
      return Path.of(BuildStamp.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
