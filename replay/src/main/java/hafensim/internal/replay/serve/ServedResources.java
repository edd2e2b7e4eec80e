package hafensim.internal.replay.serve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.resource.Addresses;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.wire.AbsentWidgets;
import hafensim.internal.replay.output.text.CodeLeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Decides which name and version the client is sent for each resource. A client stops if it cannot
 * load that exact version, so a resource that we have in another version is sent with that version.
 * One that we lack is left for the client to find, unless we can give it stand-ins.
 */
public final class ServedResources {
  /** The ground of a session that has no map. Its id is past any of a log's. */
  static final Input.ResourceName GRASS =
      new Input.ResourceName(Integer.MAX_VALUE, "gfx/tiles/grass", 1);

  private static final int MOST_LISTED = 5;
  private static final String OF_WIDGETS = "(ui|paginae|gfx/invobjs|gfx/hud)/.*";

  private final Map<Integer, Input.ResourceName> sent = new HashMap<>();
  private final Set<Integer> absent = new HashSet<>();
  private final Set<Integer> stoodInFor = new HashSet<>();
  private final SortedSet<String> missing = new TreeSet<>();
  private final SortedSet<String> otherVersions = new TreeSet<>();
  private final List<Input.ResourceName> extras = new ArrayList<>();
  private final Set<String> codeless = new HashSet<>();
  private final SortedSet<String> lackedByGameUi = new TreeSet<>();
  private final List<Gap> codeLeftOut;
  private final String trouble;
  private final @Nullable ResourceFolder folder;
  private final Input.@Nullable ResourceName marker;

  /**
   * Looks for each resource in those places, in order.
   *
   * @param folder where the client will look, or null if we have no say in that
   */
  public ServedResources(
      Outline outline,
      List<ResourcePlace> places,
      @Nullable ResourceFolder folder,
      InterfaceTrial trial) {
    this.folder = folder;
    this.trouble = trial.trouble();

    try (ResourceFinder finder = ResourceFinder.forClient(places)) {
      for (Input.ResourceName name : outline.names.values()) {
        if (outline.login.isFound()
            || outline.usedIds.contains(name.id())
            || !name.name().matches(OF_WIDGETS)) {
          decide(name, outline, finder);
        }
      }
      if (folder != null) {
        outline.widgetTypes.forEach(type -> decideCode(type, finder, folder));
        trial
            .blanks()
            .forEach(
                (name, version) -> folder.put(name, new MadeResource(version).blank().toArray()));
      }
      if (outline.tilesets.isEmpty() || !outline.names.keySet().containsAll(outline.tilesets)) {
        decide(GRASS, outline, finder);
      }
      codeLeftOut = CodeLeftOut.of(finder);
    }
    if (folder != null && (!outline.composites.isEmpty() || outline.hasFollower)) {
      int id = 0x7fff;
      while (outline.usedIds.contains(id) || sent.containsKey(id) || absent.contains(id)) {
        id--;
      }
      marker = new Input.ResourceName(id, "hafensim/marker", 1);
      folder.put(marker.name(), StandInArt.marker(marker).toArray());
      sent.put(id, marker);
      extras.add(marker);
    } else {
      marker = null;
    }
  }

  private void decide(Input.ResourceName wanted, Outline outline, ResourceFinder finder) {
    int version =
        finder.find(wanted).facts() != null
            ? wanted.version()
            : finder.version(wanted.name()).orElse(wanted.version());
    var name = new Input.ResourceName(wanted.id(), wanted.name(), version);
    boolean tileset = wanted.equals(GRASS) || outline.tilesets.contains(name.id());
    if (finder.isWhole(name)) {
      sent.put(name.id(), name);
      if (version != wanted.version() && !wanted.equals(GRASS)) {
        otherVersions.add(name.name() + " v" + version);
      }
      if (folder != null) {
        folder.put(name.name(), requireNonNull(finder.bytes(name.name(), version)));
      }
      return;
    }
    if (tileset || outline.usedIds.contains(name.id())) {
      missing.add(name.name());
    }
    if (folder == null) {
      sent.put(wanted.id(), wanted);
      return;
    }
    if (outline.login.isFound() && name.name().matches(OF_WIDGETS)) {
      // There is no telling which of a recording's messages need it.
      lackedByGameUi.add(name.name());
    }
    byte[] standIn = tileset ? StandInArt.ground(wanted) : StandInArt.ofObject(wanted, outline);
    if (standIn != null && folder.put(wanted.name(), standIn)) {
      sent.put(wanted.id(), wanted);
      stoodInFor.add(wanted.id());
    } else {
      absent.add(name.id());
    }
  }

  private void decideCode(String type, ResourceFinder finder, ResourceFolder into) {
    Input.ResourceName code = AbsentWidgets.codeOf(type);
    if (code != null && !Addresses.isOne(code.name()) && finder.isWhole(code)) {
      into.put(code.name(), requireNonNull(finder.bytes(code.name(), code.version())));
    } else if (code != null) {
      codeless.add(type);
      missing.add(code.name());
    }
  }

  /** Whether widgets of that type have to be left out. */
  boolean lacksCode(String type) {
    return codeless.contains(type);
  }

  /** Why the game's whole interface cannot be shown. Empty if it can. */
  String whyNoGameUi() {
    return lackedByGameUi.isEmpty()
        ? trouble
        : "for want of " + listed(lackedByGameUi) + "; --resources says where to look";
  }

  /** Whether the client is given stand-ins for all that it lacks. */
  boolean hasStandIns() {
    return folder != null;
  }

  /** What the client is told of that id. Null if it has no name, or is left out. */
  Input.@Nullable ResourceName name(int id) {
    return sent.get(id);
  }

  /** Whether whatever uses it has to be left out. */
  boolean lacks(int id) {
    return absent.contains(id);
  }

  boolean isStandIn(int id) {
    return stoodInFor.contains(id);
  }

  /** The names that the log does not give. */
  List<Input.ResourceName> extras() {
    return extras;
  }

  /** A shape for an object with no body, with a bone to carry things on. Null with no stand-ins. */
  @Nullable Integer marker() {
    return marker == null ? null : marker.id();
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!otherVersions.isEmpty()) {
      warnings.add(
          "named in the version that is here, and not the log's: " + listed(otherVersions));
    }
    if (!missing.isEmpty()) {
      warnings.add(
          "not found, or without their code or tiles: "
              + listed(missing)
              + (folder == null
                  ? ". The client has to have or download them in the version named, or it stops"
                  : ". Objects and ground get plain stand-ins, and effects are left out, unless"
                      + " you give --download")
              + "; --resources says where to look");
    }
    codeLeftOut.forEach(gap -> warnings.add(gap.warning()));
    return warnings;
  }

  private static String listed(SortedSet<String> names) {
    return names.stream().limit(MOST_LISTED).collect(joining(", "))
        + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
  }
}
