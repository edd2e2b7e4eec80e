package hafensim.internal.recorder.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.recorder.io.Gunzip;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.hlog.Framing;
import hafensim.internal.recorder.log.hlog.LogReader;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.recorder.log.recording.RecordingReader;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.WithFacts;
import hafensim.internal.sim.BadInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Opens a {@code .hlog} or a text recording, gzipped or not, and tells them apart by content. */
public final class Logs {
  private static final int BUFFER = 1 << 16;

  /** A recording may be gzipped by its player and again by whatever sent it. */
  private static final int MAX_WRAPPINGS = 2;

  /**
   * How to read a log.
   *
   * @param resources where to find the facts that the log lacks
   * @param cache when a recording looks in the client's cache. A {@code .hlog} never does, so it
   *     replays the same anywhere.
   * @param skipBad whether to go on past a recording's bad lines
   */
  public record Options(List<Path> resources, Cache cache, boolean skipBad) {
    public static final Options DEFAULT = new Options(List.of(), false, false);

    /** With the cache as the default, or never. */
    public Options(List<Path> resources, boolean useCache, boolean skipBad) {
      this(resources, useCache ? Cache.BY_DEFAULT : Cache.NEVER, skipBad);
    }

    /**
     * Where a real client finds the resources of that log. The name alone tells its kind, since a
     * pipe is read once.
     */
    public List<Path> placesFor(Path log) {
      return log.toString().toLowerCase(Locale.ROOT).endsWith(".hlog")
          ? resources
          : placesForARecording();
    }

    private List<Path> placesForARecording() {
      return cache == Cache.ALSO || (cache == Cache.BY_DEFAULT && resources.isEmpty())
          ? Stream.concat(resources.stream(), ResourceFinder.usualPlaces().stream()).toList()
          : resources;
    }
  }

  /** When the client's cache is looked in. */
  public enum Cache {
    NEVER,
    /** If no place is given. */
    BY_DEFAULT,
    /** After the places that are given. */
    ALSO
  }

  private Logs() {}

  /** Throws if an output would replace a session that cannot be played again, whatever its name. */
  public static void spareOriginal(Path target) {
    Header header;
    try (Log log = Files.isRegularFile(target) ? open(target, Options.DEFAULT) : null) {
      header = log == null ? null : log.header();
    } catch (BadInput notALog) {
      return;
    }
    if (header != null && (header.live() || header.formatVersion() == 0)) {
      throw new BadInput(
          "cannot write "
              + target
              + ": "
              + (header.live() ? "a live client's log" : "a recording")
              + " is never replaced; choose another name");
    }
  }

  public static Log open(Path file, Options options) {
    return open(file.toString(), Inputs.open(file), options);
  }

  /** Takes the stream over. The name is for messages. */
  public static Log open(String name, InputStream stream, Options options) {
    return open(name, stream, options, Detail.ALLOWED);
  }

  public static Log open(Path file, Options options, Detail detail) {
    return open(file.toString(), Inputs.open(file), options, detail);
  }

  public static Log open(String name, InputStream stream, Options options, Detail detail) {
    try {
      return identify(name, stream, options, detail);
    } catch (IOException e) {
      IOUtils.closeQuietly(stream);
      throw Inputs.unreadable(name, e);
    } catch (BadInput e) {
      IOUtils.closeQuietly(stream);
      throw e;
    }
  }

  private static Log identify(String name, InputStream stream, Options options, Detail detail)
      throws IOException {
    InputStream in = new BufferedInputStream(stream, BUFFER);
    Gunzip gzip = null;
    for (int wrappings = 0; ; wrappings++) {
      in.mark(Framing.SIGNATURE_LENGTH);
      byte[] start = in.readNBytes(Framing.SIGNATURE_LENGTH);
      in.reset();
      String text = new String(start, ISO_8859_1);
      if (Framing.isLog(start)) {
        Log log = new LogReader(name, in);
        return options.resources().isEmpty()
            ? log
            : new WithFacts(log, new ResourceFinder(options.resources()));
      } else if (text.startsWith("PK\3\4")) {
        throw new BadInput(name + " is a zip archive; unpack it and name the file inside");
      } else if (start.length > 5 && start[0] == 0x0a && start[2] == 0x12 && start[4] == 0x08) {
        throw new BadInput(
            name + " is a .hlog that has been gunzipped; use the file as it was written");
      } else if (!text.startsWith("\37\213") || wrappings == MAX_WRAPPINGS) {
        ResourceFinder finder = new ResourceFinder(options.placesForARecording());
        Log recording = new RecordingReader(name, in, gzip, options.skipBad(), detail);
        if (detail == Detail.WHOLE) {
          return PrivacyFilter.forClient().on(new WithFacts(recording, finder));
        }
        Log allowed = PrivacyFilter.forRecording().on(recording);
        return PrivacyFilter.forMap().on(new WithFacts(allowed, finder));
      }
      gzip = new Gunzip(in, BUFFER);
      in = new BufferedInputStream(gzip, BUFFER);
    }
  }
}
