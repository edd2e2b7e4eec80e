package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Bytes;
import java.awt.Font;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Makes a blank for each resource that a client asks for by itself and nobody has. A blank has an
 * empty layer of each kind that an interface looks for.
 */
final class BlankResources {
  private static final String FONT = "haven.Resource$Font";

  /** These are only ever the interface's, so no value of the world depends on them. */
  private static final Pattern OF_THE_INTERFACE =
      Pattern.compile("(gfx/hud|gfx/invobjs|paginae|sfx|ui|customclient)/.*");

  /** By version. They are the same for every client, so they are kept from one to the next. */
  private static final Map<Integer, Bytes> FILES = new ConcurrentHashMap<>();

  private final LoadedClient client;
  private final MissingLayers missingLayers;

  /** The version of each. */
  private final SortedMap<String, Integer> given = new TreeMap<>();

  private final SortedSet<String> reported = new TreeSet<>();
  private boolean forTheInterface = true;

  BlankResources(LoadedClient client, MissingLayers missingLayers) {
    this.client = client;
    this.missingLayers = missingLayers;
  }

  /** Takes the version that is wanted, or -1 for any. */
  byte[] file(String name, int version) {
    int made = Math.max(version, 1);
    if (name.equals(BundledCode.SNOW_ART)) {
      return new MadeResource(made).materials(1).toArray();
    }
    if (!forTheInterface && !OF_THE_INTERFACE.matcher(name).matches() && !askedByAWidget()) {
      reported.add(name);
    }
    given.put(name, made);
    missingLayers.gaveBlank(name, version);
    return FILES
        .computeIfAbsent(made, key -> Bytes.wrap(new MadeResource(key).blank().toArray()))
        .toArray();
  }

  /** A view's own code counts as the world's. */
  private boolean askedByAWidget() {
    Class<?> view = client.type("haven.PView");
    Class<?> widget = view.getSuperclass();
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getDeclaringClass)
                    .filter(widget::isAssignableFrom)
                    .findFirst())
        .filter(nearest -> !view.isAssignableFrom(nearest))
        .isPresent();
  }

  /** A file would have to hold a whole TrueType font, so a blank is given one of Java's instead. */
  void finish(Object resource) {
    if (client.has(FONT, "font")) {
      Object layer = client.unconstructed(FONT);
      Peek.set(layer, "font", new Font(Font.DIALOG, Font.PLAIN, 1));
      Peek.changeable(resource, "layers").add(layer);
    }
  }

  /** Gives whether a blank had been given under that name. */
  boolean forget(String name) {
    return given.remove(name) != null;
  }

  /** What a client asks for while it starts or builds its interface is in no verdict. */
  void setForTheInterface(boolean building) {
    forTheInterface = building;
  }

  SortedMap<String, Integer> given() {
    return new TreeMap<>(given);
  }

  List<Gap> gaps() {
    return reported.isEmpty()
        ? List.of()
        : List.of(
            Gap.of(
                    "what depends on the missing resources " + String.join(", ", reported),
                    "the client asked for them, and was given empty ones")
                .remedy("--resources says where to look"));
  }
}
