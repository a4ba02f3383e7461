package dev.cordon.project;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Tells one build of Cordon from another, whose answers may differ. */
public final class BuildStamp {
  private BuildStamp() {}

  public static String current() {
    Installation installation = Installation.current();
    StringBuilder stamps = new StringBuilder();
    List<Path> parts = new ArrayList<>(code());
    parts.addAll(List.of(installation.runtime(), installation.plugin()));
    for (Path part : parts) {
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

  /** A class from the start-up cache of a moved installation does not know where its jar is. */
  private static List<Path> code() {
    URL location = BuildStamp.class.getProtectionDomain().getCodeSource().getLocation();
    try {
      return location != null
          ? List.of(Path.of(location.toURI()))
          : Stream.of(System.getProperty("java.class.path").split(":", -1)).map(Path::of).toList();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
