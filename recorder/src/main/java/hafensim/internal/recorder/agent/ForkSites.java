package hafensim.internal.recorder.agent;

import static hafensim.internal.recorder.agent.HookSites.THIS;
import static hafensim.internal.recorder.agent.HookSites.TOP;
import static hafensim.internal.recorder.agent.HookSites.hook;
import static hafensim.internal.recorder.probe.HookSite.ENTRY;
import static hafensim.internal.recorder.probe.HookSite.RETURN;
import static hafensim.internal.recorder.probe.HookSite.access;
import static hafensim.internal.recorder.probe.HookSite.after;

import hafensim.internal.recorder.probe.HookSite;
import hafensim.internal.recorder.profile.ForkHook;
import hafensim.internal.recorder.profile.Line;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.sim.input.BuiltInSetting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Where the recorder touches a fork's own code, as its profile says. A build may lack any. */
final class ForkSites {
  private static final List<String> PLANTS =
      List.of(
          "haven/res/lib/plants/GrowingPlant",
          "haven/res/lib/plants/TrellisPlant",
          "haven/res/lib/gplant/GaussianPlant");

  private final Map<String, List<HookSite>> byClass = new HashMap<>();

  ForkSites(Profile profile) {
    profile.hooks().forEach((hook, line) -> add(ForkHook.owner(line), sites(hook, line)));
    profile
        .settings()
        .forEach(
            (setting, option) -> {
              if (setting == BuiltInSetting.SMOKE) {
                add(ForkHook.owner(option.read()), reading(setting.toString(), option.read()));
              } else if (setting == BuiltInSetting.CROPS || setting == BuiltInSetting.FORAGE) {
                PLANTS.forEach(plant -> add(plant, reading(setting.toString(), option.read())));
              }
            });
  }

  List<HookSite> in(String className) {
    return byClass.getOrDefault(className, List.of());
  }

  private void add(String className, Stream<HookSite> sites) {
    byClass.merge(className, sites.map(HookSite::optional).toList(), HookSites::joined);
  }

  private static Stream<HookSite> sites(ForkHook hook, Line line) {
    String method = hook.pattern(line);
    LdcInsnNode owner = new LdcInsnNode(Type.getObjectType(ForkHook.owner(line)));
    return switch (hook) {
      // The profile's setting reads what the client has made of the answer.
      case DORMANT -> Stream.of();
      case OFFSET ->
          Stream.of(hook(method, RETURN, "offsetGiven", TOP, new VarInsnNode(Opcodes.ALOAD, 0)));
      case OWN_SKY ->
          Stream.of(
              hook("<clinit>.*", RETURN, "ownSkyReady", owner),
              hook(method, RETURN, "sunPreviewed", TOP));
      case WITHHOLD ->
          Stream.of(hook(method, ENTRY, "workBegan"), hook(method, RETURN, "withheld", THIS));
      case REPLANT ->
          Stream.of(hook(method, ENTRY, "workBegan"), hook(method, RETURN, "replanted", THIS));
    };
  }

  /** A loader may read a setting just as it changes, so the log holds the value that it saw. */
  private static Stream<HookSite> reading(String setting, Line field) {
    HookSite.Point read =
        after(
            access(Opcodes.GETSTATIC, ForkHook.owner(field), ForkHook.name(field))
                .and(each -> ((FieldInsnNode) each).desc.matches("[IZ]")));
    return Stream.of(hook(".*", read, "settingRead", TOP, new LdcInsnNode(setting)));
  }
}
