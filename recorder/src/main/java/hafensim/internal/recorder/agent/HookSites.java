package hafensim.internal.recorder.agent;

import static hafensim.internal.recorder.probe.HookSite.ENTRY;
import static hafensim.internal.recorder.probe.HookSite.RETURN;
import static hafensim.internal.recorder.probe.HookSite.UNLOCK;
import static hafensim.internal.recorder.probe.HookSite.access;
import static hafensim.internal.recorder.probe.HookSite.after;
import static hafensim.internal.recorder.probe.HookSite.before;
import static hafensim.internal.recorder.probe.HookSite.call;

import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.probe.HookSite;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Everywhere that the recorder touches any client. {@link OldHookSites} has those of older builds,
 * and {@link ForkSites} those of a fork.
 */
final class HookSites {
  static final String GLOB = "haven/Glob";
  static final String MAP = "haven/MCache";

  /** The fields that are added to the client's classes. */
  static final String OURS = "hafensim$ours";

  static final String FLAG = "hafensim$flag";
  static final String COUNT = "hafensim$count";

  static final String READER = "haven/Session$RWorker";
  static final String MESSAGE = "handlerel\\(Lhaven/PMessage;\\)V";
  static final String SESSION = "haven/Session";
  static final String CACHE = "haven/OCache";
  private static final String INFO = "haven/OCache$GobInfo";
  private static final String GOB = "haven/Gob";
  static final String OVERLAY = "haven/Gob$Overlay";
  private static final String TILESET = "haven/Tileset";
  private static final String VIEW = "haven/MapView";

  /** The classes that a client must have, each with the fields that are read in it. */
  static final Map<String, String> NEEDED =
      new TreeMap<>(
          Map.of(
              GLOB, "epoch ast lightamb lightdif lightspc lightang lightelev wmap",
              SESSION, "glob",
              CACHE, "glob",
              INFO, "id frame gob nremoved",
              GOB, "glob ols attr slots virtual",
              OVERLAY, "id gob spr slots"));

  /**
   * The same for those that a client may lack. One that lacks a field or a hooked method is left as
   * it is.
   */
  static final Map<String, String> WANTED = Map.of(MAP, "sess grids", TILESET, "tn", VIEW, "glob");

  static final AbstractInsnNode THIS = new VarInsnNode(Opcodes.ALOAD, 0);
  static final AbstractInsnNode ARGUMENT = new VarInsnNode(Opcodes.ALOAD, 1);
  static final AbstractInsnNode TOP = new InsnNode(Opcodes.DUP);

  /** A double, or the top two of anything else. */
  static final AbstractInsnNode TOP_TWO = new InsnNode(Opcodes.DUP2);

  /**
   * The hooks of a frame are handed the session's tap: by then a look-up would find the cache cold.
   */
  static final AbstractInsnNode TAP = ours(GLOB);

  private static final HookSite.Point TIME_READ = after(call("haven/Utils", "rtime")).first();

  private HookSites() {}

  /**
   * Those of a class, if it has any.
   *
   * @param resourceCode whether the classes that resources bring have to be caught as they are
   *     defined
   */
  static List<HookSite> in(String name, Eras eras, boolean resourceCode) {
    return switch (name) {
      case GLOB -> joined(glob(), eras.smoothingClock() ? OldHookSites.clock() : clock());
      case SESSION ->
          joined(
              eras.readerThread()
                  ? List.of()
                  : List.of(hook(MESSAGE, ENTRY, "message", THIS, ARGUMENT)),
              List.of(eras.unmarkedClose() ? OldHookSites.closing() : closing()));
      case READER -> eras.readerThread() ? OldHookSites.reader() : List.of();
      case CACHE -> objectCache();
      case INFO -> loaderWork(eras);
      case GOB -> joined(gob(), eras.directSpriteTicks() ? OldHookSites.spriteTick() : List.of());
      case OVERLAY ->
          eras.directSpriteTicks()
              ? List.of()
              : List.of(
                  hook("tick\\(D\\)Z", RETURN, "spriteTicked", TOP, THIS, THIS, flag(OVERLAY)));
      case MAP -> map();
      case TILESET ->
          List.of(
              hook(
                  "<init>\\(Lhaven/Resource;Lhaven/Message;\\)V",
                  RETURN,
                  "tilesetLoaded",
                  THIS,
                  ARGUMENT));
      case VIEW ->
          List.of(hook("getcc\\(\\)L.*", RETURN, "centreFound", TOP, THIS, THIS, ours(VIEW)));
      case "haven/UI" ->
          List.of(
              hook("keydown\\(Ljava/awt/event/KeyEvent;\\)V", ENTRY, "keyPressed", ARGUMENT),
              failing("(g?tick|draw)\\(.*"));
      case "haven/Loader$Future" ->
          List.of(
              hook(
                      "run\\(\\)V",
                      before(access(Opcodes.PUTFIELD, name, "exc")),
                      "taskFailed",
                      TOP_TWO)
                  .optional());
      // A thread that fails at once is gone before we can give it a handler.
      case "haven/error/ErrorHandler", "haven/error/SimpleHandler" ->
          List.of(
              hook("uncaughtException.*", ENTRY, "threadFailed", new VarInsnNode(Opcodes.ALOAD, 2))
                  .optional());
      case "haven/res/gfx/fx/rain/Rain" -> spawner(name, "gfx/fx/rain", "mkdrop\\(F\\)V");
      case "haven/res/gfx/fx/snow/Snow" -> spawner(name, "gfx/fx/snow", "addflake\\(\\)V");
      case "haven/Resource$ResClassLoader" ->
          resourceCode
              ? List.of(
                  hook(
                          ".*",
                          after(access(Opcodes.GETFIELD, "haven/Resource$Code", "data")),
                          "resourceCode")
                      .optional())
              : List.of();
      default -> name.matches("haven/Session\\$[0-9]+") ? List.of(closing()) : List.of();
    };
  }

  private static List<HookSite> glob() {
    String tick = "ctick\\(\\)V";
    String blob = "blob\\(Lhaven/Message;\\)V";
    String weather = "weather\\(\\)Ljava/util/Collection;";
    return List.of(
        hook("<init>.*", RETURN, "sessionBegan", THIS),
        hook(tick, TIME_READ, "frameBegan", TOP_TWO, THIS, TAP),
        hook(tick, UNLOCK.first(), "skyTicked", THIS, THIS, TAP),
        hook(tick, RETURN, "tickEnded", THIS, THIS, TAP),
        failing("[cg]tick\\(.*"),
        hook(blob, ENTRY, "blobBegan", THIS, ARGUMENT),
        hook(blob, after(call("haven/Message", "list")), "branchBegan", THIS),
        hook(blob, UNLOCK, "branchEnded", THIS),
        hook(blob, after(access(Opcodes.PUTFIELD, GLOB, "ast")), "branchEnded", THIS),
        hook(blob, RETURN, "blobEnded", THIS),
        hook(weather, HookSite.catching("haven/Loading"), "weatherWaits", THIS, TAP),
        hook(weather, UNLOCK.first(), "composed", THIS, THIS, TAP),
        hook(weather, RETURN, "drawn", TOP, THIS, THIS, TAP));
  }

  /** A fork's loop may catch what ends a frame, and go on. */
  private static HookSite failing(String method) {
    return hook(method, HookSite.THROW, "frameFailed", TOP).optional();
  }

  private static List<HookSite> clock() {
    String chase = "tickgtime\\(DD\\)V";
    String update = "updgtime\\(DZ\\)V";
    return List.of(
        hook(chase, ENTRY, "chaseBegan", THIS, THIS, TAP),
        hook(chase, RETURN, "chaseEnded", THIS, THIS, TAP),
        hook(update, TIME_READ, "clockUpdateBegan", TOP_TWO, THIS),
        hook(update, RETURN, "clockUpdateEnded", THIS));
  }

  static List<HookSite> joined(List<HookSite> first, List<HookSite> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static List<HookSite> map() {
    String packet = "mapdata2\\(Lhaven/Message;\\)V";
    return List.of(
        hook(packet, ENTRY, "gridOffered", THIS, ARGUMENT),
        hook(packet, after(call(MAP + "$Grid", "fill")), "gridTaken", THIS),
        hook(
            "trim\\(Lhaven/Coord;Lhaven/Coord;\\)V",
            UNLOCK.first(),
            "gridsTrimmed",
            THIS,
            ARGUMENT,
            new VarInsnNode(Opcodes.ALOAD, 2)),
        hook("trimall\\(\\)V", UNLOCK.first(), "gridsDropped", THIS));
  }

  private static List<HookSite> objectCache() {
    String receive = "receive\\(Lhaven/OCache\\$ObjDelta;\\)Lhaven/OCache\\$GobInfo;";
    return List.of(
        hook(receive, ENTRY, "received", THIS, ARGUMENT),
        hook(receive, RETURN, "answered", TOP, THIS, ARGUMENT),
        hook("add\\(Lhaven/Gob;\\)V", UNLOCK.first(), "joined", ARGUMENT),
        hook("remove\\(Lhaven/Gob;\\)V", UNLOCK.first(), "left", ARGUMENT));
  }

  private static List<HookSite> loaderWork(Eras eras) {
    String apply = "apply\\(\\)V";
    return List.of(
        hook("<init>.*", RETURN, "objectStarted", THIS),
        hook(apply, after(access(Opcodes.PUTFIELD, INFO, "gob")), "objectMade", THIS),
        hook(
            apply,
            eras.plainAttributes()
                ? OldHookSites.ATTRIBUTE_COPIED
                : before(call("haven/OCache$Delta", "apply")),
            "applying",
            TOP_TWO),
        hook(apply, after(call("haven/OCache$Delta", "apply")), "applied"),
        hook(apply, before(call(CACHE, "remove")), "leaving", TOP));
  }

  private static List<HookSite> gob() {
    return List.of(
        hook("ctick\\(D\\)V", RETURN, "objectTicked", THIS, THIS, ours(GOB), THIS, flag(GOB)),
        hook("addol\\(Lhaven/Gob\\$Overlay;Z\\)V", RETURN, "overlayAdded", ARGUMENT),
        hook("added\\(Lhaven/render/RenderTree\\$Slot;\\)V", ENTRY, "entering", THIS).optional(),
        hook(
            "(added|removed)\\(Lhaven/render/RenderTree\\$Slot;\\)V", RETURN, "sceneChanged", THIS),
        hook("ctick\\(D\\)V", HookSite.catching("haven/Loading"), "tickPutOff", THIS).optional(),
        hook(
                "setattr\\(Ljava/lang/Class;L[^;]*;\\)V",
                RETURN,
                "attributeSet",
                THIS,
                ARGUMENT,
                new VarInsnNode(Opcodes.ALOAD, 2))
            .optional());
  }

  static HookSite hook(
      String method, HookSite.Point point, String hook, AbstractInsnNode... arguments) {
    return HookSite.calling(Hooks.class, method, point, hook, arguments);
  }

  private static AbstractInsnNode ours(String owner) {
    return new FieldInsnNode(Opcodes.GETFIELD, owner, OURS, "Ljava/lang/Object;");
  }

  static AbstractInsnNode flag(String owner) {
    return new FieldInsnNode(Opcodes.GETFIELD, owner, FLAG, "Z");
  }

  private static HookSite closing() {
    return hook(
            "(?!<init>).*", before(access(Opcodes.PUTFIELD, SESSION, "closed")), "closed", TOP_TWO)
        .optional();
  }

  /**
   * The served code keeps no total, and does nothing in a tick for which it has no camera or
   * ground.
   */
  private static List<HookSite> spawner(String owner, String resource, String spawn) {
    AbstractInsnNode read = new FieldInsnNode(Opcodes.GETFIELD, owner, COUNT, "J");
    AbstractInsnNode write = new FieldInsnNode(Opcodes.PUTFIELD, owner, COUNT, "J");
    return List.of(
        new HookSite(
            spawn,
            ENTRY,
            List.of(
                THIS, TOP, read, new InsnNode(Opcodes.LCONST_1), new InsnNode(Opcodes.LADD), write),
            true),
        hook("tick\\(D\\)Z", after(access(Opcodes.PUTFIELD, owner, "acc")), "spawnerRan"),
        hook("tick\\(D\\)Z", RETURN, "spawnerTicked", new LdcInsnNode(resource)));
  }
}
