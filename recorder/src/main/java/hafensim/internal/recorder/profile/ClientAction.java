package hafensim.internal.recorder.profile;

import java.util.List;

/** The statements of one of a profile's {@code actions:}, which a scenario runs by name. */
final class ClientAction {
  private record Statement(Line line, Code code) {}

  private final List<Statement> statements;

  ClientAction(Subject client, List<Line> lines) {
    statements =
        lines.stream()
            .map(
                line ->
                    new Statement(
                        line, PathCompiler.compile(client, line, PathCompiler.Use.ACTION)))
            .toList();
  }

  void run(Object glob) {
    for (Statement statement : statements) {
      try {
        statement.code().in(new Scope(glob));
      } catch (RuntimeException e) {
        throw ThrownByClient.orElse(LineTrials.mistake(statement.line(), e));
      }
    }
  }
}
