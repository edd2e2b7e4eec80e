package hafensim.internal.recorder.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.probe.HookSite;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.sim.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts the {@link HookSites} into class files. */
final class Rewriter {
  private static final int HIDDEN =
      Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;

  private final boolean resourceCode;
  private final Eras eras;
  private final ForkSites fork;

  Rewriter(Eras eras, Profile profile, boolean resourceCode) {
    this.fork = new ForkSites(profile);
    this.eras = eras;
    this.resourceCode = resourceCode;
  }

  /**
   * Finds out which client a loader has. Throws {@link BadInput} for the first thing that it lacks.
   */
  Build inspect(ClassLoader loader) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();

    boolean map = false;
    for (String needed : HookSites.NEEDED.keySet()) {
      byte[] bytes = read(loader, needed + ".class");
      if (bytes.length == 0) {
        throw new BadInput("it has no class " + needed);
      }
      ClassNode node = parse(bytes);
      if (node.name.equals(HookSites.GLOB)) {

        map = has(node, "map") && fits(read(loader, HookSites.MAP + ".class"));
      }
      weave(node, sites(node.name));
      all.write(bytes);
    }
    Matcher revision =
        Pattern.compile("git-rev\\s*=\\s*(\\p{XDigit}{7,40})")
            .matcher(new String(read(loader, "buildinfo"), UTF_8));
    return new Build(
        (revision.find() ? "revision " + revision.group(1) + ", " : "")
            + "tick code "
            + digest(all.toByteArray()),
        map);
  }

  boolean profileNames(String className) {
    return !fork.in(className).isEmpty();
  }

  private List<HookSite> sites(String className) {
    return HookSites.joined(HookSites.in(className, eras, resourceCode), fork.in(className));
  }

  private boolean fits(byte[] bytes) {
    return !Arrays.equals(rewrite(bytes), bytes);
  }

  private static boolean has(ClassNode node, String field) {
    return node.fields.stream().anyMatch(each -> each.name.equals(field));
  }

  /**
   * Gives the class as it was if it has no hooked methods, or if it lacks one: only a needed class
   * must not.
   */
  byte[] rewrite(byte[] bytes) {
    try {
      String name = new ClassReader(bytes).getClassName();
      List<HookSite> sites = sites(name);
      return sites.isEmpty() && !HookSites.NEEDED.containsKey(name)
          ? bytes
          : weave(parse(bytes), sites);
    } catch (RuntimeException unlikeWhatWeKnow) {
      return bytes;
    }
  }

  private static byte[] weave(ClassNode node, List<HookSite> sites) {
    String read = HookSites.NEEDED.getOrDefault(node.name, HookSites.WANTED.get(node.name));
    for (String field : read == null ? new String[0] : read.split(" ", -1)) {
      if (!has(node, field)) {
        throw new BadInput(node.name + " has no field " + field);
      }
    }
    for (HookSite site : sites) {
      boolean found = false;
      for (MethodNode method : node.methods) {
        found |= site.insertInto(method);
      }
      if (!found && site.required()) {
        throw new BadInput(
            node.name
                + "."
                + site.method().replace("\\", "")
                + " is missing or its code is different");
      }
    }
    node.fields.add(new FieldNode(HIDDEN, HookSites.OURS, "Ljava/lang/Object;", null, null));
    node.fields.add(new FieldNode(HIDDEN, HookSites.FLAG, "Z", null, null));
    if (node.name.startsWith("haven/res/")) {
      node.fields.add(new FieldNode(HIDDEN, HookSites.COUNT, "J", null, null));
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    node.accept(writer);
    return writer.toByteArray();
  }

  private static ClassNode parse(byte[] bytes) {
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, 0);
    return node;
  }

  private static byte[] read(ClassLoader loader, String name) throws IOException {
    try (InputStream in = loader.getResourceAsStream(name)) {
      return in == null ? new byte[0] : in.readAllBytes();
    }
  }

  private static String digest(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 6);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
