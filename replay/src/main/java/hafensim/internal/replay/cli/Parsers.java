package hafensim.internal.replay.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Builds as little of the command tree as a command line needs, since picocli's reflection is most
 * of a short run.
 */
final class Parsers {
  static {
    // Else picocli looks for Groovy, and loads java.sql and java.time for converters that no option
    // uses.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
  }

  private Parsers() {}

  static CommandLine of(List<String> words) {
    boolean chosen = !words.isEmpty() && Commands.NAMES.contains(words.get(0));
    return of(chosen ? words.subList(0, 1) : Commands.NAMES, words);
  }

  static CommandLine whole() {
    return of(Commands.NAMES, Commands.NAMES);
  }

  /** A command that no word names gets only its description, for the help. */
  private static CommandLine of(List<String> names, List<String> words) {
    CommandSpec root = CommandSpec.create().name("hafensim");
    root.usageMessage()
        .description(
            "Records and replays Haven & Hearth sessions, to test a client and find its bugs.")
        .footer("", "Exit status: 0 fine; 1 a finding; 2 bad usage or unreadable input.");
    root.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print the version and the log format.")
            .build());
    CommandLine line = new CommandLine(root);
    root.usageMessage().commandListHeading("");
    line.getHelpSectionMap()
        .put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Parsers::byJob);
    for (String name : names) {
      Task task = Commands.named(name);
      CommandLine command = new CommandLine(words.contains(name) ? task : heading(task));
      command.getCommandSpec().usageMessage().hidden(name.equals("bench"));
      // What follows the client's command is the client's.
      line.addSubcommand(name, command.setStopAtPositional(name.equals("record")));
    }
    // In a terminal, colour codes would hide the commands' names from byJob.
    return line.setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpWidth(80);
  }

  private static String byJob(CommandLine.Help help) {
    StringBuilder text = new StringBuilder();
    for (String line : help.commandList().lines().toList()) {
      String job =
          line.matches("  \\S.*") ? Commands.JOBS.get(line.strip().replaceAll(" .*", "")) : null;
      text.append(job == null ? "" : "\n" + job + ":\n").append(line).append('\n');
    }
    return text.toString();
  }

  private static CommandSpec heading(Task task) {
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage()
        .description(requireNonNull(task.getClass().getAnnotation(Command.class)).description());
    return spec;
  }
}
