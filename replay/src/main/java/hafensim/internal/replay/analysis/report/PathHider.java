package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.view.Datum;
import java.io.File;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Removes the user's file paths from a line of text, for a page that others will read. A client's
 * exception or an import's warning can name a file, and only the last part of its path is kept.
 *
 * @param typed the command line, whose paths the user chose to write
 */
record PathHider(String typed) {
  private static final Pattern ABSOLUTE =
      Pattern.compile("(?<![^\\s('\"=\\[:])(?:/+|[A-Za-z]:[/\\\\])(?:[^\\s/\\\\:'\"]++[/\\\\])++");

  String line(String text) {
    // The home folder goes first, since its name may have a space in it.
    String home = System.getProperty("user.home", "");
    String homeless =
        home.length() > 1 && !typed.contains(home)
            ? text.replace(home + File.separator, "~" + File.separator)
            : text;
    return Plain.line(
        ABSOLUTE
            .matcher(homeless)
            .replaceAll(folder -> typed.contains(folder.group()) ? "$0" : ".../"));
  }

  Datum lines(Stream<String> texts) {
    return new Datum.Names(texts.map(this::line).toList());
  }
}
