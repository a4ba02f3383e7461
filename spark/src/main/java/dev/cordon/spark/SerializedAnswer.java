package dev.cordon.spark;

import dev.cordon.batch.Job;
import dev.cordon.batch.TaskAnswer;
import dev.cordon.input.AtomicFile;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * An answer on its way to the driver.
 *
 * @param files the findings and witnesses, by their paths from the output folder
 */
record SerializedAnswer(String job, String answer, Map<String, String> files)
    implements Serializable {
  static SerializedAnswer of(Job job, TaskAnswer answer, FileMirror mirror) throws IOException {
    Map<String, String> files = new HashMap<>();
    for (String name : answer.saved()) {
      files.put(name, mirror.outward(Files.readString(job.out().resolve(name))));
    }
    return new SerializedAnswer(job.id(), mirror.outward(answer.text()), files);
  }

  /** The files are there before anyone hears of the answer. */
  TaskAnswer unpackInto(Path out) {
    try {
      for (Map.Entry<String, String> file : files.entrySet()) {
        Path target = out.resolve(file.getKey());
        if (!target.normalize().startsWith(out.normalize())) {
          throw new IOException(file.getKey() + " lies outside it");
        }
        AtomicFile.write(target, file.getValue().getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + out, e);
    }
    return TaskAnswer.parse(answer);
  }
}
