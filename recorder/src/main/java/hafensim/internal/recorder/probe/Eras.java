package hafensim.internal.recorder.probe;

import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Tells which older designs a client's build uses. It reads the class files without loading them. A
 * date would not do, since a fork merges only some of upstream's changes.
 *
 * @param readerThread the session has a thread of its own, {@code RWorker}, that takes the messages
 * @param unmarkedClose the session has no flag that says that it is closed
 * @param plainAttributes an attribute of a delta is a {@code PMessage}, and no {@code AttrDelta}
 * @param smoothingClock {@code globtime()} moves the game time on whenever it is called
 * @param directSpriteTicks an overlay has no tick of its own, and its object ticks its sprite
 */
public record Eras(
    boolean readerThread,
    boolean unmarkedClose,
    boolean plainAttributes,
    boolean smoothingClock,
    boolean directSpriteTicks) {

  public static Eras of(ClassLoader client) {
    return new Eras(
        hasMethod(read(client, "haven/Session$RWorker"), "handlerel"),
        read(client, "haven/Session").fields.stream().noneMatch(each -> each.name.equals("closed")),
        client.getResource("haven/OCache$AttrDelta.class") == null,
        smoothingClock(client),
        !hasMethod(read(client, "haven/Gob$Overlay"), "tick"));
  }

  public static boolean smoothingClock(ClassLoader client) {
    return read(client, "haven/Glob").methods.stream()
        .filter(method -> method.name.equals("globtime"))
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .anyMatch(each -> each.getOpcode() == Opcodes.PUTFIELD);
  }

  private static boolean hasMethod(ClassNode type, String name) {
    return type.methods.stream().anyMatch(method -> method.name.equals(name));
  }

  /** Empty if it is missing or unreadable. Whatever loads that class next says what is wrong. */
  public static ClassNode read(ClassLoader client, String name) {
    ClassNode node = new ClassNode();
    try (InputStream in = client.getResourceAsStream(name + ".class")) {
      if (in != null) {
        new ClassReader(in).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      }
      return node;
    } catch (IOException | RuntimeException unreadable) {
      return new ClassNode();
    }
  }
}
