package hafensim.internal.recorder.profile;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.probe.Peek;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks one line up in a client's classes. None of the client's code runs until the line does. */
final class PathCompiler {
  /** Where a line stands, which decides what it can start from and what a null means. */
  enum Use {
    /** A null on the way gives null. */
    READ,
    /** A null on the way is a mistake, and there is a {@code value}. */
    WRITE,
    /** The same with no {@code value}, and no session yet. */
    SETUP
  }

  /** A path but for its last name. A static member has no owner. */
  private record Last(@Nullable Code owner, MemberUse member, Term.Name name) {}

  private final ClassLoader loader;
  private final Line line;
  private final Use use;

  private PathCompiler(ClassLoader loader, Line line, Use use) {
    this.loader = loader;
    this.line = line;
    this.use = use;
  }

  static Code compile(ClassLoader loader, Line line, Use use) {
    Term term = use == Use.READ ? PathParser.path(line) : PathParser.statement(line);
    try {
      return new PathCompiler(loader, line, use).code(term);
    } catch (UnsupportedClassVersionError e) {
      throw e;
    } catch (LinkageError e) {
      throw line.error("a class on its way cannot be loaded: " + e);
    }
  }

  /** What sets the field that a path ends in to {@code value}. */
  static Code assigning(ClassLoader loader, Line read) {
    return compile(
        loader, new Line(read.place(), read.text() + " = value", read.optional()), Use.WRITE);
  }

  private Code code(Term term) {
    if (term instanceof Term.Literal literal) {
      return new Code(Object.class, scope -> literal.value());
    } else if (term instanceof Term.Assignment assignment) {
      return assignment(assignment);
    } else if (term instanceof Term.MethodName reference) {
      List<Term.Name> names = reference.owner().names();
      Class<?> type = type(names);
      if (type == null) {
        throw line.error(names.get(0).offset(), "the client has no class " + text(names));
      }
      MemberUse method = MemberUse.ofObject(line, type, reference.method(), List.of());
      return new Code(Consumer.class, scope -> (Consumer<Object>) each -> method.get(each, scope));
    }
    return chain((Term.Chain) term);
  }

  private Code assignment(Term.Assignment assignment) {
    Last target = last(assignment.target());
    Code value = code(assignment.value());
    return new Code(
        void.class,
        scope -> {
          target.member().set(ownerOf(target, scope), value.in(scope));
          return null;
        });
  }

  private Code chain(Term.Chain chain) {
    Code root = chain.made() ? null : root(chain.names().get(0));
    if (root != null && chain.names().size() == 1) {
      return root;
    }
    Last last = last(chain);
    return new Code(
        last.member().type(),
        scope -> {
          Object owner = ownerOf(last, scope);
          return owner == null && last.owner() != null ? null : last.member().get(owner, scope);
        });
  }

  private @Nullable Object ownerOf(Last last, Scope scope) {
    Object owner = last.owner() == null ? null : last.owner().in(scope);
    if (owner == null && last.owner() != null && use != Use.READ) {
      throw line.error(
          last.name().offset(), "what comes before " + last.name().text() + " is null");
    }
    return owner;
  }

  private Last last(Term.Chain chain) {
    List<Term.Name> names = chain.names();
    List<Term.Name> before = names.subList(0, names.size() - 1);
    Term.Name name = names.get(names.size() - 1);
    List<Code> arguments =
        name.arguments() == null ? List.of() : name.arguments().stream().map(this::code).toList();
    boolean called = before.stream().anyMatch(each -> each.arguments() != null);
    if (!called && (chain.made() || root(names.get(0)) == null)) {
      Class<?> type = type(chain.made() ? names : before);
      if (type != null && (!chain.made() || name.arguments() != null)) {
        return new Last(
            null,
            chain.made()
                ? MemberUse.making(line, type, name, arguments)
                : MemberUse.ofClass(line, type, name, arguments),
            name);
      } else if (chain.made() || !startsWithClass(before)) {
        throw line.error(names.get(0).offset(), noStart(chain));
      }
    }
    Code owner = chain(new Term.Chain(chain.made(), before));
    return new Last(owner, MemberUse.ofObject(line, owner.type(), name, arguments), name);
  }

  private String noStart(Term.Chain chain) {
    List<Term.Name> names = chain.names();
    if (type(names) != null) {
      return text(names) + " is a class; add " + (chain.made() ? "()" : "one of its members");
    }
    int words = 1;
    while (words < names.size() && !Character.isUpperCase(names.get(words - 1).text().charAt(0))) {
      words++;
    }
    String start = text(names.subList(0, words));
    return "a path starts at glob, session or a class with its package, and the client has no "
        + start
        + (load("haven." + start) == null ? "" : "; did you mean haven." + start + "?");
  }

  /** Null if the name is none of the words that a path can start at. */
  private @Nullable Code root(Term.Name name) {
    Code root =
        switch (name.arguments() == null ? name.text() : name.text() + "()") {
          case "glob" -> new Code(required("haven.Glob", name), scope -> scope.glob);
          case "session" ->
              new Code(
                  required("haven.Session", name),
                  scope -> scope.glob == null ? null : Peek.orNull(scope.glob, "sess"));
          case "value" -> new Code(Object.class, scope -> scope.value);
          case "weather()" -> weather(name);
          default -> null;
        };
    if (root != null && (use == Use.SETUP || (use == Use.READ && name.text().equals("value")))) {
      throw line.error(
          name.offset(),
          use == Use.SETUP
              ? "setup runs before the session, so there is no " + name.text() + " yet"
              : "only `write:` has a value");
    }
    return root;
  }

  private Code weather(Term.Name name) {
    String resource = resourceOf(name);
    if (resource == null) {
      throw line.error(name.offset(), "write weather(\"gfx/fx/rain\"), with one resource's name");
    }
    return new Code(Object.class, scope -> scope.built(resource));
  }

  /** Of {@code weather("NAME")}; null for any other name. */
  static @Nullable String resourceOf(Term.Name name) {
    return name.text().equals("weather")
            && name.arguments() != null
            && name.arguments().size() == 1
            && name.arguments().get(0) instanceof Term.Literal literal
            && literal.value() instanceof String resource
        ? resource
        : null;
  }

  private Class<?> required(String className, Term.Name name) {
    Class<?> type = load(className);
    if (type == null) {
      throw line.error(name.offset(), "the client has no class " + className);
    }
    return type;
  }

  private boolean startsWithClass(List<Term.Name> names) {
    return !names.isEmpty()
        && (type(names) != null || startsWithClass(names.subList(0, names.size() - 1)));
  }

  /** The class of that name, which may be a nested one. Null if there is none. */
  private @Nullable Class<?> type(List<Term.Name> names) {
    for (int outer = 1; outer <= names.size(); outer++) {
      String top = text(names.subList(0, outer));
      if (load(top) != null) {
        return load(top + text(names).substring(top.length()).replace('.', '$'));
      }
    }
    return null;
  }

  private @Nullable Class<?> load(String className) {
    try {
      return Class.forName(className, false, loader);
    } catch (ClassNotFoundException e) {
      return null;
    } catch (NoClassDefFoundError e) {
      // Where file names ignore case, haven.glob finds the file of haven.Glob.
      if (String.valueOf(e.getMessage()).contains("wrong name")) {
        return null;
      }
      throw e;
    }
  }

  private static String text(List<Term.Name> names) {
    return names.stream().map(Term.Name::text).collect(joining("."));
  }
}
