package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.PathCompiler.Use;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words that a path can start at, for one line. */
final class PathRoots {
  static final String WORDS = "glob, session, ui, gameui, mapview, widget(\"NAME\")";

  private final Subject client;
  private final Line line;
  private final Use use;

  PathRoots(Subject client, Line line, Use use) {
    this.client = client;
    this.line = line;
    this.use = use;
  }

  /** Null if the name is none of them. */
  @Nullable Code of(PathTerm.Name name) {
    Code root =
        switch (name.arguments() == null ? name.text() : name.text() + "()") {
          case "glob" -> new Code(required("haven.Glob", name), scope -> scope.glob);
          case "session" ->
              new Code(
                  required("haven.Session", name),
                  scope -> scope.glob == null ? null : Peek.orNull(scope.glob, "sess"));
          case "value" -> given(name, Use.WRITE, Object.class, "only `write:` has a value");
          case "gob" ->
              given(name, Use.OBJECT, required("haven.Gob", name), "only `objects:` has a gob");
          case "weather()" -> weather(name);
          case "ui" -> onScreen(name, "haven.UI", Screen::ui);
          case "gameui" -> onScreen(name, "haven.GameUI", screen -> screen.widget("gameui"));
          case "mapview" -> onScreen(name, "haven.MapView", screen -> screen.widget("mapview"));
          case "widget", "widget()" -> widget(name);
          default -> null;
        };
    if (root != null && use == Use.SETUP) {
      throw line.error(
          name.offset(), "setup runs before the session, so there is no " + name.text() + " yet");
    }
    return root;
  }

  private Code given(PathTerm.Name name, Use only, Class<?> type, String elsewhere) {
    if (use != only) {
      throw line.error(name.offset(), elsewhere);
    }
    return new Code(type, scope -> scope.given);
  }

  private Code weather(PathTerm.Name name) {
    String resource = resourceOf(name);
    if (resource == null) {
      throw line.error(name.offset(), "write weather(\"gfx/fx/rain\"), with one resource's name");
    }
    return new Code(Object.class, scope -> scope.built(resource));
  }

  /** Of {@code weather("NAME")}; null for any other name. */
  static @Nullable String resourceOf(PathTerm.Name name) {
    return name.text().equals("weather") && onlyLiteral(name) instanceof String resource
        ? resource
        : null;
  }

  private static @Nullable Object onlyLiteral(PathTerm.Name name) {
    return name.arguments() != null
            && name.arguments().size() == 1
            && name.arguments().get(0) instanceof PathTerm.Literal literal
        ? literal.value()
        : null;
  }

  private Code widget(PathTerm.Name name) {
    Object wanted = onlyLiteral(name);
    if (!(wanted instanceof String || wanted instanceof Integer)) {
      throw line.error(
          name.offset(),
          "write widget(\"menu\"), with a scenario's name for it or the server's id");
    }
    return onScreen(name, "haven.Widget", screen -> screen.widget(wanted.toString()));
  }

  /** The agent reads on threads that do not hold the interface's lock, and it never writes. */
  private Code onScreen(
      PathTerm.Name name, String className, Function<Screen, @Nullable Object> find) {
    if (client.isRecorded() && use.reads()) {
      throw line.error(name.offset(), "it reads the interface, which a log never holds");
    }
    Screen screen = client.screen();
    return new Code(
        required(className, name),
        scope -> {
          if (screen == null || screen.isLeftOut()) {
            throw use.reads()
                ? new Code.OutOfReach()
                : line.error(name.offset(), "this needs the interface, which --only leaves out");
          }
          return find.apply(screen);
        });
  }

  private Class<?> required(String className, PathTerm.Name name) {
    Class<?> type = client.load(className);
    if (type == null) {
      throw line.error(name.offset(), "the client has no class " + className);
    }
    return type;
  }
}
