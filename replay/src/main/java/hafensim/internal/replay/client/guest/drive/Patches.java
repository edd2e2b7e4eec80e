package hafensim.internal.replay.client.guest.drive;

import static hafensim.internal.recorder.probe.HookSite.ENTRY;
import static hafensim.internal.recorder.probe.HookSite.RETURN;
import static hafensim.internal.recorder.probe.HookSite.access;
import static hafensim.internal.recorder.probe.HookSite.after;

import hafensim.internal.recorder.probe.DirectSpriteTick;
import hafensim.internal.recorder.probe.HookSite;
import hafensim.internal.recorder.profile.ForkHook;
import hafensim.internal.recorder.profile.Line;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.Patch;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.standin.TheirParticles;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The places where a replay watches a client, or gives it what a log says. {@link Outside} has the
 * other changes to its code. None touches a tick rule.
 */
final class Patches {
  private static final AbstractInsnNode THIS = new VarInsnNode(Opcodes.ALOAD, 0);
  private static final AbstractInsnNode ARGUMENT = new VarInsnNode(Opcodes.ALOAD, 1);
  private static final AbstractInsnNode TOP = new InsnNode(Opcodes.DUP);
  private static final String SLOT = "haven/render/RenderTree$TreeSlot";
  private static final String WEATHER = "weather\\(\\)Ljava/util/Collection;";

  private static final String HIT_TEST =
      "\\(L[^;]*;L[^;]*;Lhaven/Coord;Ljava/util/function/Consumer;\\)V";

  private Patches() {}

  static Patch of(Profile profile) {
    Line dormant = profile.hooks().get(ForkHook.DORMANT);
    Patch fork =
        (type, ancestry) -> {
          if (dormant != null && type.name.equals(ForkHook.owner(dormant))) {
            replace(type, ForkHook.DORMANT.pattern(dormant), "dormant");
          }
        };
    return Patch.all(fork, Patches::replace, Patches::watch, Outside.PATCH);
  }

  private static void replace(ClassNode type, Ancestry ancestry) {
    switch (type.name) {
      case "haven/Resource$Pool" -> replace(type, "ckld\\(\\)V", "readResources");
      // A log has no bones, and an object would wait for one for ever.
      case "haven/Following$XfResolver" -> replace(type, "run\\(\\)V", "nothing");
      // It asks the server for ground that is not yet in view, and a replay has ground everywhere.
      case "haven/MCache" -> replace(type, "reqarea\\(.*", "nothing");
      // These two draw a picture of ids, and read a pixel of it back.
      case "haven/MapView" -> {
        replace(type, "checkmapclick" + HIT_TEST, "groundAsked");
        replace(type, "checkgobclick" + HIT_TEST, "objectAsked");
      }
      case "haven/Console", "haven/ConsoleHost" ->
          Edits.methods(type, "(run|entercmd)\\(.*\\)V")
              .forEach(each -> Edits.skipIf(each, ReplayHooks.class, "refusesConsole"));
      case "haven/MapView$Gobs" ->
          Edits.methods(type, "addgob\\(Lhaven/Gob;\\)V")
              .forEach(each -> Edits.skipIf(each, ReplayHooks.class, "holdsBack"));
      case "haven/Glob" -> {
        AbstractInsnNode none =
            new MethodInsnNode(
                Opcodes.INVOKESTATIC, "java/util/Collections", "emptyList", "()Ljava/util/List;");
        Edits.methods(type, WEATHER)
            .forEach(each -> Edits.skipIf(each, ReplayHooks.class, "withholdsWeather", none));
      }
      default -> {}
    }
  }

  private static void replace(ClassNode type, String method, String hook) {
    Edits.replace(type, method, ReplayHooks.class, hook);
  }

  private static void watch(ClassNode type, Ancestry ancestry) {
    List<HookSite> sites = sites(type);
    for (MethodNode method : type.methods) {
      sites.forEach(site -> site.insertInto(method));
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode call) {
          watch(method.instructions, call);
        }
      }
    }
  }

  /** Any class may make these calls. */
  private static void watch(InsnList code, MethodInsnNode call) {
    if (call.name.equals("delete") && call.owner.equals("haven/Sprite$CDel")) {
      code.insertBefore(call, Edits.code(TOP, Edits.call(ReplayHooks.class, "spriteEnding")));
    } else if (call.name.equals("defineClass") && call.desc.endsWith(")Ljava/lang/Class;")) {
      code.insert(call, Edits.code(TOP, Edits.call(ReplayHooks.class, "classDefined")));
    } else if (call.name.equals("state") && call.owner.equals("haven/Glob$Weather")) {
      code.insertBefore(call, Edits.code(TOP));
      code.insert(
          call,
          Edits.code(new InsnNode(Opcodes.DUP_X1), Edits.call(ReplayHooks.class, "weatherState")));
    }
  }

  private static List<HookSite> sites(ClassNode type) {
    return switch (type.name) {
      case "haven/Session" ->
          List.of(
              hook("<init>.*", ENTRY, "connecting"),
              hook("<init>.*", RETURN, "sessionMade", THIS),
              hook("queuemsg\\(Lhaven/PMessage;\\)V", ENTRY, "messageSent", ARGUMENT));
      case "haven/Widget" ->
          List.of(
              hook("<init>.*", RETURN, "widgetMade", THIS),
              hook("destroy\\(\\)V", RETURN, "widgetDestroyed", THIS),
              hook(
                  "uimsg.*",
                  HookSite.before(Patches::warnsOfAnUnhandledMessage),
                  "messageUnhandled"));
      case "haven/UI" ->
          List.of(
              hook("<init>.*", RETURN, "interfaceMade", THIS),
              hook("destroy\\(Lhaven/Widget;\\)V", ENTRY, "widgetToldToGo", ARGUMENT));
      case "haven/Glob" ->
          List.of(
              hook("ctick\\(\\)V", ENTRY, "worldTicks"),
              hook("tickgtime\\(DD\\)V", ENTRY, "clockTicks"),
              hook("ctick\\(\\)V", RETURN, "worldTicked"),
              hook(WEATHER, RETURN, "weatherGiven", TOP));
      case "haven/OCache" ->
          List.of(
              hook("ctick\\(D\\)V", ENTRY, "objectsTick"),
              hook("receive\\(Lhaven/OCache\\$ObjDelta;\\)L.*", RETURN, "deltaReceived", TOP),
              hook("remove\\(Lhaven/Gob;\\)V", RETURN, "gobLeaves", ARGUMENT));
      case "haven/PView" -> List.of(hook("tick\\(D\\)V", RETURN, "sceneTicked", THIS));
      case "haven/MapView" -> List.of(hook("getcc\\(\\)L.*", ENTRY, "cameraAsked"));
      case SLOT -> {
        AbstractInsnNode tree =
            new FieldInsnNode(Opcodes.GETFIELD, SLOT, "tree", "Lhaven/render/RenderTree;");
        yield List.of(
            hook("addch.*", RETURN, "slotAdded", THIS, tree),
            hook("removech.*", RETURN, "slotRemoved", THIS, tree));
      }
      case "haven/Gob" -> gob();
      case "haven/Gob$Overlay" ->
          List.of(
              hook("tick\\(D\\)Z", RETURN, "overlayDone", THIS),
              hook("init\\(\\)V", ENTRY, "overlayEntering", THIS));
      case "haven/MCache" ->
          List.of(hook("getgrid\\(Lhaven/Coord;\\)L.*", ENTRY, "gridAsked", THIS, ARGUMENT));
      case "haven/MCache$Grid" ->
          Edits.methods(type, "buildcut.*").isEmpty()
              ? List.of()
              : List.of(hook("getcut\\(Lhaven/Coord;\\).*", ENTRY, "meshAsked", THIS, ARGUMENT));
      case "haven/Resource" ->
          List.of(
              hook("layers?\\(Ljava/lang/Class;.*", RETURN, "layerAsked", TOP, THIS),
              hook(
                      "layer\\(Ljava/lang/Class;Ljava/lang/Object;\\).*",
                      ENTRY,
                      "layerWanted",
                      THIS,
                      ARGUMENT,
                      new VarInsnNode(Opcodes.ALOAD, 2))
                  .optional());
      case "haven/resutil/CSprite" ->
          List.of(
              hook(
                  "addpart\\(FFFL[^;]*;L[^;]*;\\)V",
                  ENTRY,
                  "partAdded",
                  THIS,
                  new VarInsnNode(Opcodes.FLOAD, 1),
                  new VarInsnNode(Opcodes.FLOAD, 2),
                  new VarInsnNode(Opcodes.FLOAD, 3),
                  new VarInsnNode(Opcodes.ALOAD, 5)));
      case TheirParticles.RAIN -> particles("gfx/fx/rain");
      case TheirParticles.SNOW -> particles("gfx/fx/snow");
      case "haven/Resource$ResClassLoader" ->
          List.of(
              hook(
                  ".*",
                  after(access(Opcodes.GETFIELD, "haven/Resource$Code", "data")),
                  "servedCode"));
      default -> List.of();
    };
  }

  private static boolean warnsOfAnUnhandledMessage(AbstractInsnNode each) {
    Object constant =
        each instanceof LdcInsnNode text
            ? text.cst
            : each instanceof InvokeDynamicInsnNode joined && joined.bsmArgs.length > 0
                ? joined.bsmArgs[0]
                : "";
    return constant.toString().matches("(?is).*unhandled widget message.*");
  }

  private static List<HookSite> gob() {
    List<HookSite> sites = new ArrayList<>();
    sites.add(hook("setattr\\(Ljava/lang/Class;L[^;]*;\\)V", RETURN, "gobChanged", THIS));
    sites.add(
        hook(
            "addol\\(Lhaven/Gob\\$Overlay;Z\\)V",
            RETURN,
            "overlayAdded",
            ARGUMENT,
            new VarInsnNode(Opcodes.ILOAD, 2)));
    sites.addAll(
        DirectSpriteTick.with(
            hook(
                DirectSpriteTick.METHOD,
                DirectSpriteTick.AFTER,
                "overlayDone",
                new InsnNode(Opcodes.SWAP))));
    return sites;
  }

  private static List<HookSite> particles(String resource) {
    return List.of(
        hook("<init>.*", RETURN, "weatherMade", THIS),
        hook("tick\\(D\\)Z", ENTRY, "particlesTick", new LdcInsnNode(resource)),
        hook("tick\\(D\\)Z", RETURN, "particlesTicked"),
        hook("mkdrop\\(F\\)V|addflake\\(\\)V", ENTRY, "particleSpawned", THIS),
        hook("addflake\\(L[^;]*;\\)V", ENTRY, "flakeMade", THIS, ARGUMENT),
        hook("move\\(F\\)V", ENTRY, "flakesMoved", THIS, new VarInsnNode(Opcodes.FLOAD, 1)));
  }

  private static HookSite hook(
      String method, HookSite.Point point, String hook, AbstractInsnNode... arguments) {
    return HookSite.calling(ReplayHooks.class, method, point, hook, arguments);
  }
}
