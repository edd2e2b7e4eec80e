package hafensim.internal.replay.client.guest.boot;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/**
 * A Java agent that applies our {@link Patches} after the user's own agents have seen a class.
 * JaCoCo knows a class by a checksum of its bytes, and would report a patched one as never run. It
 * also patches a class that a debugger swaps in. A usual run does without it.
 */
public final class LatePatches implements ClassFileTransformer {
  @SuppressWarnings("NonFinalStaticField") // The JVM calls premain before main, or never.
  private static boolean installed;

  private LatePatches() {}

  public static void premain(@Nullable String options, Instrumentation jvm) {
    jvm.addTransformer(new LatePatches());
    installed = true;
  }

  static boolean installed() {
    return installed;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] classFile) {
    return loader instanceof ClientLoader client && name != null
        ? client.patchLate(name, classFile)
        : null;
  }
}
