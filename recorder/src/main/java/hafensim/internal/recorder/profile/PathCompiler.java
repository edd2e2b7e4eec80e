package hafensim.internal.recorder.profile;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one line of a profile against a client's classes. Compiling runs none of the client's
 * code.
 */
final class PathCompiler {
  /** Where a line stands, which decides what it can start from and what a null means. */
  enum Use {
    /** A null on the way gives null. */
    READ,
    /** The same, and there is a {@code gob}. */
    OBJECT,
    /** A null on the way is a mistake, and there is a {@code value}. */
    WRITE,
    /** The same with no {@code value}. */
    ACTION,
    /** The same with no session yet. */
    SETUP;

    boolean reads() {
      return this == READ || this == OBJECT;
    }
  }

  /** A path but for its last name. A static member has no owner. */
  private record Last(@Nullable Code owner, MemberUse member, PathTerm.Name name) {}

  private final Subject client;
  private final PathRoots roots;
  private final Line line;
  private final Use use;

  private PathCompiler(Subject client, Line line, Use use) {
    this.client = client;
    this.roots = new PathRoots(client, line, use);
    this.line = line;
    this.use = use;
  }

  static Code compile(Subject client, Line line, Use use) {
    PathTerm term = use.reads() ? PathParser.path(line) : PathParser.statement(line);
    try {
      return new PathCompiler(client, line, use).code(term);
    } catch (UnsupportedClassVersionError e) {
      throw e;
    } catch (LinkageError e) {
      throw line.error("a class on its way cannot be loaded: " + e);
    }
  }

  /** What sets the field that a path ends in to {@code value}. */
  static Code assigning(Subject client, Line read) {
    return compile(
        client, new Line(read.place(), read.text() + " = value", read.optional()), Use.WRITE);
  }

  private Code code(PathTerm term) {
    if (term instanceof PathTerm.Literal literal) {
      return new Code(Object.class, scope -> literal.value());
    } else if (term instanceof PathTerm.Assignment assignment) {
      return assignment(assignment);
    } else if (term instanceof PathTerm.MethodName reference) {
      List<PathTerm.Name> names = reference.owner().names();
      Class<?> type = type(names);
      if (type == null) {
        throw line.error(names.get(0).offset(), "the client has no class " + text(names));
      }
      MemberUse method = MemberUse.ofObject(line, type, reference.method(), List.of());
      return new Code(Consumer.class, scope -> (Consumer<Object>) each -> method.get(each, scope));
    }
    return chain((PathTerm.Chain) term);
  }

  /** Only here can a class be a value. It may end in {@code .class}, as in Java. */
  private Code argument(PathTerm term) {
    if (term instanceof PathTerm.Chain chain
        && !chain.made()
        && chain.names().stream().allMatch(name -> name.arguments() == null)) {
      List<PathTerm.Name> names = chain.names();
      boolean suffixed = names.get(names.size() - 1).text().equals("class");
      Class<?> type = type(suffixed ? names.subList(0, names.size() - 1) : names);
      if (type != null) {
        return new Code(Class.class, new Code.ClassLiteral(type));
      }
    }
    return code(term);
  }

  private Code assignment(PathTerm.Assignment assignment) {
    Last target = last(assignment.target());
    Code value = code(assignment.value());
    return new Code(
        void.class,
        scope -> {
          target.member().set(ownerOf(target, scope), value.in(scope));
          return null;
        });
  }

  private Code chain(PathTerm.Chain chain) {
    Code root = chain.made() ? null : roots.of(chain.names().get(0));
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
    if (owner == null && last.owner() != null && !use.reads()) {
      throw line.error(
          last.name().offset(), "what comes before " + last.name().text() + " is null");
    }
    return owner;
  }

  private Last last(PathTerm.Chain chain) {
    List<PathTerm.Name> names = chain.names();
    List<PathTerm.Name> before = names.subList(0, names.size() - 1);
    PathTerm.Name name = names.get(names.size() - 1);
    List<Code> arguments =
        name.arguments() == null
            ? List.of()
            : name.arguments().stream().map(this::argument).toList();
    boolean called = before.stream().anyMatch(each -> each.arguments() != null);
    if (!called && (chain.made() || roots.of(names.get(0)) == null)) {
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
    Code owner = chain(new PathTerm.Chain(chain.made(), before));
    return new Last(owner, MemberUse.ofObject(line, owner.type(), name, arguments), name);
  }

  private String noStart(PathTerm.Chain chain) {
    List<PathTerm.Name> names = chain.names();
    if (type(names) != null) {
      return text(names) + " is a class; add " + (chain.made() ? "()" : "one of its members");
    }
    int words = 1;
    while (words < names.size() && !Character.isUpperCase(names.get(words - 1).text().charAt(0))) {
      words++;
    }
    String start = text(names.subList(0, words));
    return "a path starts at "
        + PathRoots.WORDS
        + (use == Use.OBJECT ? ", gob" : "")
        + " or a class with its package, and the client has no "
        + start
        + (client.load("haven." + start) == null ? "" : "; did you mean haven." + start + "?");
  }

  private boolean startsWithClass(List<PathTerm.Name> names) {
    return !names.isEmpty()
        && (type(names) != null || startsWithClass(names.subList(0, names.size() - 1)));
  }

  /** The class of that name, which may be a nested one. Null if there is none. */
  private @Nullable Class<?> type(List<PathTerm.Name> names) {
    for (int outer = 1; outer <= names.size(); outer++) {
      String top = text(names.subList(0, outer));
      if (client.load(top) != null) {
        return client.load(top + text(names).substring(top.length()).replace('.', '$'));
      }
    }
    return null;
  }

  private static String text(List<PathTerm.Name> names) {
    return names.stream().map(PathTerm.Name::text).collect(joining("."));
  }
}
