package hafensim.internal.replay.client.host;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.client.guest.BareLoop;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.engine.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts a {@link BareLoop} with the JVM flags and the session that a guest would get. */
public final class BareCommand {
  private BareCommand() {}

  /** Takes a source of one log file, and an empty folder for the client's home. */
  public static ProcessBuilder of(ClientBuild build, Source source, Path home) throws IOException {
    SessionStart session;
    try (Log log = source.open()) {
      session = source.sessionStart(log.header());
    }
    Path start = home.resolve("start");
    Files.write(start, build.startOf(source.through(build).resources(), session).toByteArray());
    ProcessBuilder builder = GuestCommand.jvm(home, build.jvmFlags(), session.lengthy(), null);
    Collections.addAll(
        builder.command(),
        "-cp",
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(part -> new File(part).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator)),
        BareLoop.class.getName(),
        start.toString(),
        source.files().get(0).toAbsolutePath().toString());
    return builder;
  }
}
