package hafensim.internal.replay.serve;

import hafensim.internal.recorder.io.AgentJar;
import hafensim.internal.recorder.probe.HookSite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

    String own = Type.getInternalName(LoginPause.class) + ".class";
    Path jar = folder.resolve("login.jar");
    AgentJar.write(
        jar,
        LoginPause.class,
        Map.of(
            own,
            IOUtils.resourceToByteArray(own, LoginPause.class.getClassLoader()),
            LoginPause.PATCHED,
            patched.toByteArray()));
    return List.of("-javaagent:" + jar);
  }
}
