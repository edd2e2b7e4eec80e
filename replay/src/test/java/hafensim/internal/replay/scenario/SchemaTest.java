package hafensim.internal.replay.scenario;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.scenario.check.Library;
import hafensim.internal.sim.input.InputKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SchemaTest {
  private final String text = Files.readString(Run.ROOT.resolve("scenarios/scenario.schema.json"));
  private final Schema schema =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(text, InputFormat.JSON);

  SchemaTest() throws IOException {}

  @Test
  void theLibraryFitsItAndAMisspeltKeyDoesNot() throws IOException {
    for (Path file :
        Library.find(List.of(Run.ROOT.resolve("scenarios"), Run.ROOT.resolve("examples")))) {
      String scenario = Files.readString(file);
      assertThat(schema.validate(scenario, InputFormat.YAML)).as(file.toString()).isEmpty();
      assertThat(schema.validate(scenario.replace("name:", "nmae:"), InputFormat.YAML))
          .isNotEmpty();
    }
  }

  @Test
  void aGridsIdMayBeAny64BitNumber() throws IOException {
    String scenario = Files.readString(Run.FIXTURES.resolve("reports/big-grid-id.yaml"));
    assertThat(schema.validate(scenario, InputFormat.YAML)).isEmpty();
  }

  @Test
  void everyMessageCanBeDroppedByItsKind() {
    List<InputKind> others =
        List.of(InputKind.RESOURCE_ARRIVAL, InputKind.SPRITE_END, InputKind.UNKNOWN_BRANCH);
    List<String> messages =
        Stream.of(InputKind.values())
            .filter(kind -> kind.from() == InputKind.From.SERVER && !others.contains(kind))
            .map(InputKind::toString)
            .collect(toCollection(ArrayList::new));
    messages.addAll(GivenMovement.ATTRIBUTES);
    messages.addAll(List.of("pose", "health"));
    assertThat(ChangeReader.KINDS).containsExactlyInAnyOrderElementsOf(messages);
    String scenario = "{log: a.hlog, drop: [{kind: " + messages + "}]}";
    assertThat(schema.validate(scenario, InputFormat.YAML)).isEmpty();
  }

  @Test
  void itHasEveryKeyThatIsRead() {
    Stream<List<String>> keys =
        Stream.of(
            ScenarioReader.KEYS,
            GoldenSpec.KEYS,
            CheckReader.KEYS,
            ScriptReader.STEP_KEYS,
            ChangeReader.KEYS,
            LateSpelling.KEYS,
            GivenWorld.ASTRO_KEYS,
            GivenWorld.LIGHT_KEYS,
            GivenWorld.WIRE_KEYS,
            GivenObject.MOVE_KEYS,
            GivenMovement.WALK_KEYS,
            GivenMovement.STEP_KEYS,
            GivenMovement.HOMING_KEYS,
            GivenObject.OVERLAY_KEYS,
            GivenObject.PLUME_KEYS,
            GivenMap.GRID_KEYS,
            GivenHeights.SLOPE_KEYS,
            GivenRaw.KEYS,
            GivenRaw.POSE_KEYS,
            GivenActions.CLICK_KEYS,
            GivenValues.TYPE_KEYS,
            GivenResources.KEYS);
    assertThat(text).contains(keys.flatMap(List::stream).map(key -> "\"" + key + "\":").toList());
  }
}
