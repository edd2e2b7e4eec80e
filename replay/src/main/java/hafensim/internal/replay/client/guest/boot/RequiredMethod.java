package hafensim.internal.replay.client.guest.boot;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The methods and constructors that a client of any era must have, in the package {@code haven}.
 * They are found by name and by the simple names of their parameters' types.
 */
public enum RequiredMethod {
  TIME("Utils.rtime()"),
  NEW_MESSAGE("PMessage.new(int, byte[])"),
  NEW_PLACE("Coord.new(int, int)"),
  TICK("Glob.ctick()"),
  COMPOSE("Glob.weather()"),
  FIND_WIDGET("UI.getwidget(int)"),
  TICK_WIDGET("MapView.tick(double)"),
  TICK_SCENE("PView.tick(double)"),
  ADD_TO_SCENE("MapView$Gobs.addgob(Gob)"),
  TAKE_FROM_SCENE("MapView$Gobs.removed(Gob)"),
  DEFER("Loader.defer(Runnable, Object)"),
  NEW_DELTA("OCache$ObjDelta.new(int, long, int)"),
  RECEIVE("OCache.receive(ObjDelta)"),
  OBJECTS("OCache.iterator()"),
  WATCH("OCache.callback(ChangeCallback)"),
  WORK("OCache$GobInfo.apply()"),
  ADD_OVERLAY("Gob.addol(Overlay, boolean)"),
  NEW_SPRITE("Sprite.new(Owner, Resource)"),
  START_LOADERS("Loader.check()"),
  RUN_TASK("Loader$Future.run()"),
  CANCEL_TASK("Loader$Future.cancel()"),

  SESSION_POOL("Resource.remote()"),
  START_READERS("Resource$Pool.ckld()"),
  READ_RESOURCE("Resource$Pool.handle(Queued)"),
  AWAIT_RESOURCE("Resource$Pool.loadwait(String, int)"),
  ADD_SLOT("render.RenderTree$TreeSlot.addch(TreeSlot)"),
  REMOVE_SLOT("render.RenderTree$TreeSlot.removech(TreeSlot)");

  /** The fields that every client must have, by class. */
  static final SortedMap<String, String> FIELDS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("Session", "glob"),
              Map.entry("Glob", "oc loader wmap"),
              Map.entry("Loader", "queue"),
              Map.entry("Message", "rbuf rh rt"),
              Map.entry("OCache$ObjDelta", "rem attrs"),
              Map.entry("OCache$GobInfo", "gob pending added nremoved applier"),
              Map.entry("Gob", "id rc a virtual attr ols placed"),
              Map.entry("Gob$Overlay", "id gob spr slots"),
              Map.entry("UI", "sess root"),
              Map.entry("MapView", "gobs amblight tree conf basic basicstates"),
              Map.entry("MapView$Gobs", "adding current"),
              Map.entry("render.RenderTree$TreeSlot", "tree node ostate children nchildren"),
              Map.entry("Resource", "_remote name layers"),
              Map.entry("Resource$Pool", "queue parent sources cache"),
              Map.entry("Resource$CodeEntry", "ipe")));

  private final String signature;

  RequiredMethod(String signature) {
    this.signature = signature;
  }

  String owner() {
    return "haven." + signature.substring(0, signature.lastIndexOf('.'));
  }

  /** Its name and its parameters. */
  String shape() {
    return signature.substring(signature.lastIndexOf('.') + 1);
  }

  @Override
  public String toString() {
    return "haven." + signature;
  }
}
