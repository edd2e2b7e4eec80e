package hafensim.internal.replay.serve;

import hafensim.internal.recorder.probe.HookSite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a client wait for its login screen before it logs in, as a player has to. One fork builds
 * its options there, and its session fails without them.
 */
final class LoginAgent {
  private LoginAgent() {}

  /** Gives the JVM's flag, unless the client needs none. Takes a loader for reading its files. */
  static List<String> writeInto(Path folder, ClassLoader client) throws IOException {
    ClassNode type = new ClassNode();
    try (InputStream in = client.getResourceAsStream(LoginPause.BOOTSTRAP + ".class")) {
      if (in == null) {
        return List.of();
      }
      new ClassReader(in).accept(type, 0);
    }
    HookSite pause =
        HookSite.calling(
            LoginPause.class,
            "run\\(Lhaven/UI;\\).*",
            HookSite.after(HookSite.call("haven/UI", "newwidgetp")).first(),
            "awaitLoginScreen",
            new VarInsnNode(Opcodes.ALOAD, 1));
    if (type.methods.stream().noneMatch(pause::insertInto)) {
      return List.of();
    }
    ClassWriter patched = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(patched);

    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", LoginPause.class.getName());
    String own = Type.getInternalName(LoginPause.class) + ".class";
    Path jar = folder.resolve("login.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      out.putNextEntry(new ZipEntry(own));
      out.write(IOUtils.resourceToByteArray(own, LoginPause.class.getClassLoader()));
      out.putNextEntry(new ZipEntry(LoginPause.PATCHED));
      out.write(patched.toByteArray());
    }
    return List.of("-javaagent:" + jar);
  }
}
