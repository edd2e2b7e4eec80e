package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ClasspathTest {
  @Test
  void windowsTakesBothSeparatorsAndKeepsItsDrives() {
    assertThat(Classpath.parts("classes:lib/*", true)).containsExactly("classes", "lib/*");
    assertThat(Classpath.parts("C:\\my fork\\a.jar;D:/b:c:lib\\*", true))
        .containsExactly("C:\\my fork\\a.jar", "D:/b", "c", "lib\\*");
    assertThat(Classpath.parts("a;b:c:/d", false)).containsExactly("a;b", "c", "/d");
  }
}
