package hafensim.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The entry point for {@code -javaagent:hafensim-agent.jar=out=DIR}. */
public final class Premain {
  private Premain() {}

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    BiFunction<ClassLoader, byte[], byte[]> rewriter = Boot.start(options, true);
    instrumentation.addTransformer(
        new ClassFileTransformer() {
          @Override
          public byte @Nullable [] transform(
              @Nullable ClassLoader loader,
              @Nullable String name,
              @Nullable Class<?> redefined,
              ProtectionDomain domain,
              byte[] bytes) {
            return loader != null && Boot.isClients(loader, name, rewriter)
                ? rewriter.apply(loader, bytes)
                : null;
          }
        });
  }
}
