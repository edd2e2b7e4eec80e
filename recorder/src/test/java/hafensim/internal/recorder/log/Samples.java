package hafensim.internal.recorder.log;

import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.sim.input.Event;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The fixtures, and logs as lists. */
public final class Samples {
  public static final Path FIXTURES = Path.of(System.getProperty("hafensim.root"), "fixtures");
  public static final Logs.Options RESOURCES =
      new Logs.Options(List.of(FIXTURES.resolve("resources")), false, false);

  /** All of a log. */
  public record Whole(Header header, List<Event> events, Ending ending) {}

  private Samples() {}

  public static byte[] recording(String name) throws IOException {
    return Files.readAllBytes(FIXTURES.resolve("cases/" + name + "/session.rec"));
  }

  public static Whole read(byte[] file) {
    return read(file, RESOURCES);
  }

  public static Whole read(byte[] file, Logs.Options options) {
    try (Log log = Logs.open("file", new ByteArrayInputStream(file), options)) {
      List<Event> events = new ArrayList<>();
      for (Event event = log.next(); event != null; event = log.next()) {
        events.add(event);
      }
      return new Whole(log.header(), events, log.ending());
    }
  }

  public static byte[] hlog(Whole log) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    LogWriter writer = new LogWriter(out, log.header());
    for (Event event : log.events()) {
      writer.write(event);
    }
    writer.finish(log.ending());
    return out.toByteArray();
  }

  public static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream compressor = new GZIPOutputStream(out)) {
      compressor.write(bytes);
    }
    return out.toByteArray();
  }

  public static byte[] gunzip(byte[] bytes) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes();
  }
}
