package hafensim.internal.replay;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The house rules. */
class ArchitectureTest {
  private static final String SIM = "hafensim.internal.sim..";
  private static final String CLI = "hafensim.internal.replay.cli.";
  private static final String NO_VERDICT =
      "Bench|Cat|Fields|Import|Info|Init|Record|Replay|Serve|Shrink|State|Trim|Watch";
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("hafensim");

  @Test
  void dependenciesRunFromReplayToRecorderToSim() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("sim")
        .definedBy(SIM)
        .layer("recorder")
        .definedBy("hafensim.internal.recorder..")
        .layer("replay")
        .definedBy("hafensim.internal.replay..")
        .whereLayer("sim")
        .mayNotAccessAnyLayer()
        .whereLayer("recorder")
        .mayOnlyAccessLayers("sim")
        .check(CODE);
    slices().matching("hafensim.internal.replay.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theReplayLoopDoesNotKnowHowARealClientIsRun() {
    noClasses()
        .that()
        .resideInAPackage("..replay.engine..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..replay.client..")
        .check(CODE);
  }

  /** A new command has to be one or the other, so it cannot forget what it did not look at. */
  @Test
  void aCommandGivesItsVerdictThroughAConclusionOrIsListedAsGivingNone() {
    classes()
        .that()
        .areAssignableTo(CLI + "Task")
        .and()
        .haveNameNotMatching(".*\\.(Task|Completion|(" + NO_VERDICT + ")Command)")
        .should()
        .beAssignableTo(CLI + "VerdictTask")
        .check(CODE);
  }

  @Test
  void simUsesNoLibraryAndNoInputOrOutput() {
    classes()
        .that()
        .resideInAPackage(SIM)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            SIM,
            "java.lang",
            "java.lang.invoke",
            "java.lang.runtime",
            "java.math",
            "java.util",
            "java.util.function",
            "java.util.regex",
            "java.util.stream",
            "org.jspecify.annotations",
            "")
        .check(CODE);
  }

  @Test
  void simHasNoThreadsWallClockOrUnseededRandomness() {
    noClasses()
        .that()
        .resideInAPackage(SIM)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java.lang.(System|Thread.*|Runtime|Process.*)|java.util.(Timer|Date|Calendar|UUID)")
        .orShould()
        .callConstructor(Random.class)
        .orShould()
        .callMethodWhere(target(nameMatching("random|parallel|parallelStream")))
        .check(CODE);
  }

  @Test
  void protobufStaysBehindTheLogAndTheLinkToAGuest() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "..recorder.log.hlog",
            "..recorder.proto",
            "..client.host",
            "..client.guest",
            "..guest.link")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.google.protobuf..", "..recorder.proto")
        .check(CODE);
  }

  /** These differ by locale, by operating system or by JDK. */
  @Test
  void nothingSpellsTextInAWayThatDiffersByMachine() {
    noClasses()
        .should()
        .callMethod(String.class, "format", String.class, Object[].class)
        .orShould()
        .callMethod(String.class, "formatted", Object[].class)
        .orShould()
        .callMethod(System.class, "lineSeparator")
        .orShould()
        .callMethod(Double.class, "toString", double.class)
        .orShould()
        .callMethod(StringBuilder.class, "append", double.class)
        .check(CODE);
  }
}
