package dev.cordon.report.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.cordon.report.format.Printable;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes tables for spreadsheets (RFC 4180). */
final class Csv {
  /** Some spreadsheets split at semicolons or blanks too, which could lay a formula bare. */
  private static final class QuoteAllButWords implements QuoteStrategy {
    @Override
    public boolean quoteValue(int line, int column, String value) {
      return !value.matches("[\\w./:()-]*");
    }
  }

  private Csv() {}

  static String of(List<List<String>> rows) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().quoteStrategy(new QuoteAllButWords()).build(text)) {
      rows.forEach(row -> csv.writeRecord(row.stream().map(Csv::asText).toList()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** A spreadsheet would run text that starts like a formula; an apostrophe keeps it text. */
  private static String asText(String raw) {
    String text = Printable.line(raw);
    return text.matches("\\s*[=+@-].*") ? "'" + text : text;
  }
}
