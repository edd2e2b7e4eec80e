package hafensim.internal.replay.client.guest.outside;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.MethodReferences;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URLDecoder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Keeps a client off the user's files, programs and sound card. A call that would reach one fails
 * as it does on a machine that forbids it.
 */
public final class Guards {
  /** Matches the methods that write to their first path. */
  private static final Pattern WRITES_FIRST =
      Pattern.compile(
          "java/io/(FileOutputStream|FileWriter|PrintWriter|PrintStream|RandomAccessFile)\\.<init>"
              + "|java/util/(logging/FileHandler|Formatter)\\.<init>"
              + "|java/nio/file/Files\\.(write.*|new(OutputStream|BufferedWriter|ByteChannel)"
              + "|create.*|delete.*|move|set.*)"
              + "|java/nio/channels/(Asynchronous)?FileChannel\\.open");

  /** Matches the methods that write to their last path. */
  private static final Pattern WRITES_LAST =
      Pattern.compile(
          "java/nio/file/Files\\.(copy|move|create(Symbolic)?Link)|javax/imageio/ImageIO\\.write"
              + "|java/io/File\\.(renameTo|createTempFile)");

  private static final Pattern WRITES_ITSELF =
      Pattern.compile("java/io/File\\.(delete.*|mkdirs?|createNewFile|renameTo|set.*)");

  private static final Pattern STARTS =
      Pattern.compile(
          "java/lang/ProcessBuilder\\.start.*|java/lang/Runtime\\.exec"
              + "|javax/sound/(sampled/AudioSystem\\.get(Mixer|Clip|.*Line)"
              + "|midi/MidiSystem\\.get(Sequencer|Synthesizer|Receiver|MidiDevice))");

  private static final String NO_PROGRAMS = "a replay starts no programs";

  private Guards() {}

  static void patch(ClassNode type, Ancestry ancestry) {
    if (type.name.equals("org/sqlite/SQLiteConnection")) {
      // It writes through native code, and one fork lets the player type the file's name.
      Edits.methods(type, "open\\(Ljava/lang/String;Ljava/lang/String;.*")
          .forEach(
              open ->
                  open.instructions.insert(
                      Edits.code(
                          new VarInsnNode(Opcodes.ALOAD, 1),
                          Edits.call(Databases.class, "requireOwnDatabase"))));
    }
    MethodReferences.spellOut(
        type,
        name ->
            Stream.of(WRITES_FIRST, WRITES_LAST, WRITES_ITSELF, STARTS)
                .anyMatch(each -> each.matcher(name).matches()));
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions.toArray()) {
        if (each instanceof MethodInsnNode call && mayMatter(call.owner)) {
          guard(method, call);
        }
      }
    }
  }

  private static boolean mayMatter(String owner) {
    return owner.startsWith("javax/")
        || owner.startsWith("java/io/")
        || owner.startsWith("java/nio/file/")
        || owner.startsWith("java/nio/channels/")
        || owner.equals("java/util/Formatter")
        || owner.equals("java/util/logging/FileHandler")
        || owner.equals("java/lang/ProcessBuilder")
        || owner.equals("java/lang/Runtime");
  }

  private static void guard(MethodNode method, MethodInsnNode call) {
    String name = call.owner + "." + call.name;
    if (STARTS.matcher(name).matches()) {
      String hook = call.owner.startsWith("javax") ? "refuseSound" : "refuseProgram";
      method.instructions.insertBefore(call, Edits.call(Guards.class, hook));
      return;
    }
    List<Type> parameters = List.of(Type.getArgumentTypes(call.desc));
    List<Integer> paths =
        IntStream.range(0, parameters.size())
            .filter(i -> isPath(parameters.get(i), i == 0 && call.name.equals("<init>")))
            .boxed()
            .toList();
    List<Integer> written = new ArrayList<>();
    if (!paths.isEmpty() && WRITES_FIRST.matcher(name).matches()) {
      written.add(paths.get(0));
    }
    if (!paths.isEmpty() && WRITES_LAST.matcher(name).matches()) {
      written.add(paths.get(paths.size() - 1));
    }
    boolean itself = WRITES_ITSELF.matcher(name).matches();
    if (itself || !written.isEmpty()) {
      Edits.underArguments(
          method,
          call,
          loads -> {
            MethodInsnNode check = Edits.call(Guards.class, "requireOwn");
            InsnList code = itself ? Edits.code(new InsnNode(Opcodes.DUP), check) : new InsnList();
            written.forEach(i -> code.add(Edits.code(loads.get(i), check)));
            return code;
          });
    }
  }

  private static boolean isPath(Type parameter, boolean mayBeText) {
    return switch (parameter.getClassName()) {
      case "java.io.File", "java.nio.file.Path" -> true;
      case "java.lang.String" -> mayBeText;
      default -> false;
    };
  }

  /** Takes a path, a file or a name that the client is about to write to. */
  public static void requireOwn(@Nullable Object place) throws IOException {
    // The guest's working folder is also its home, and holds its temporary files.
    if (place != null
        && !new File(place.toString())
            .getCanonicalFile()
            .toPath()
            .startsWith(new File("").getCanonicalFile().toPath())) {
      Outside.current()
          .noteRefusal("writing to " + place, "a replay writes only in its own folder");
      throw refused(new FileNotFoundException(place + " (a replay writes only in its own folder)"));
    }
  }

  @SuppressWarnings("DoNotCallSuggester") // The patched client calls it.
  public static void refuseProgram() throws IOException {
    // As it starts, a library may ask which system this is, and does well without an answer.
    if (Outside.scheduler().isInTheGame()) {
      Outside.current().noteRefusal("starting a program", NO_PROGRAMS);
    }
    throw refused(new IOException(NO_PROGRAMS));
  }

  @SuppressWarnings("DoNotCallSuggester") // The patched client calls it.
  public static void refuseSound() {
    throw refused(new IllegalArgumentException("a replay has no sound card"));
  }

  /** Notes that a failure from now on may be ours, and not the client's. */
  static <T extends Exception> T refused(T failure) {
    if (Thread.currentThread() instanceof Runner runner) {
      runner.wasRefused = true;
    }
    failure.addSuppressed(new Refused());
    return failure;
  }

  /** Whether it is one of the failures that we gave to the client. */
  public static boolean isRefusal(Throwable thrown) {
    return thrown instanceof java.net.UnknownHostException
        || Stream.of(thrown.getSuppressed()).anyMatch(Refused.class::isInstance);
  }

  private static final class Refused extends Exception {
    private static final long serialVersionUID = 1;
  }

  /** Apart, so that the rest runs on a JVM with no java.sql. */
  public static final class Databases {
    private Databases() {}

    /** Takes a file's name or a {@code file:} address, with or without options. */
    public static void requireOwnDatabase(String address) throws SQLException {
      String name = address.replaceFirst("\\?.*", "");
      try {
        requireOwn(
            name.startsWith("file:")
                ? URLDecoder.decode(name.substring("file:".length()), UTF_8)
                : name);
      } catch (IOException e) {
        throw refused(new SQLException(e.getMessage(), e));
      }
    }
  }
}
