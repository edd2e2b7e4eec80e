package hafensim.internal.replay.client.guest;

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
  TICK("Glob.ctick()"),
  COMPOSE("Glob.weather()"),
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
  NEW_POOL("Resource$Pool.new(ResSource[])"),
  SESSION_POOL("Resource.remote()"),
  START_READERS("Resource$Pool.ckld()"),
  READ_RESOURCE("Resource$Pool.handle(Queued)"),
  AWAIT_RESOURCE("Resource$Pool.loadwait(String, int)"),
  NEW_TREE("render.RenderTree.new()"),
  ADD_LIST("render.RenderTree.add(RenderList, Class)"),
  ADD_NODE("render.RenderTree.add(Node)"),
  REMOVE_NODE("render.RenderTree$Slot.remove()"),
  NEW_TICK_LIST("render.TickList.new()"),
  TICK_NODES("render.TickList.tick(double)");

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
              Map.entry("Resource", "_local name layers"),
              Map.entry("Resource$Pool", "queue"),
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
