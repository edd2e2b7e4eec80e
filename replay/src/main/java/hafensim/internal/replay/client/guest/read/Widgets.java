package hafensim.internal.replay.client.guest.read;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.view.Datum;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds and describes a client's widgets. One that the server made goes by a scenario's name for
 * it, or else by its id. Any other goes by its parent and its class, as in {@code gameui/Button#2}.
 */
public final class Widgets {
  /** The fields in which widgets keep what they show, the likeliest first. */
  private static final List<String> TEXTS =
      List.of("texts", "text", "cap", "lbl", "name", "buf", "tooltip");

  private final LoadedClient client;

  /** Siblings are numbered by age, since a click changes their order. */
  private final Map<Object, Long> ages = new WeakHashMap<>();

  /** The names of the server's widgets, by id. */
  private final SortedMap<Integer, String> names =
      new TreeMap<>(Map.of(WidgetMessage.ROOT, "root"));

  /** The names of those that the server has destroyed, and that have lost their ids. */
  private final Map<Object, String> lastNames = new WeakHashMap<>();

  private long made;
  private @Nullable Object ui;

  public Widgets(LoadedClient client) {
    this.client = client;
  }

  public void follow(Object sessionUi) {
    ui = sessionUi;
  }

  /** Null until the session has one. */
  public @Nullable Object ui() {
    return ui;
  }

  /** The client has made one. */
  public void made(Object widget) {
    ages.putIfAbsent(widget, made++);
  }

  /** Takes an empty name for one that has only its id. */
  public void name(int id, String name) {
    names.values().remove(name);
    names.put(id, name.isEmpty() ? Integer.toString(id) : name);
  }

  public String nameOf(int id) {
    return names.getOrDefault(id, Integer.toString(id));
  }

  /** The server is about to destroy it. */
  public void keepName(int id) {
    Optional.ofNullable(withId(id)).ifPresent(widget -> lastNames.put(widget, nameOf(id)));
  }

  /** Null unless the server has destroyed it. */
  public @Nullable String lastName(Object widget) {
    return lastNames.get(widget);
  }

  private @Nullable Object withId(int id) {
    return ui == null ? null : client.call(RequiredMethod.FIND_WIDGET, ui, id);
  }

  /** Counts the widgets that are under the root. */
  public int count() {
    return count(requireNonNull(withId(WidgetMessage.ROOT)));
  }

  private static int count(Object widget) {
    int count = 0;
    for (Object child : children(widget)) {
      count += 1 + count(child);
    }
    return count;
  }

  public static List<Object> children(Object widget) {
    List<Object> children = new ArrayList<>();
    for (Object child = Peek.inherited(widget, "child");
        child != null;
        child = Peek.inherited(child, "next")) {
      children.add(child);
    }
    return children;
  }

  /** Null if there is none now. */
  public @Nullable Object find(String name) {
    int slash = name.lastIndexOf('/');
    if (slash >= 0) {
      Object parent = find(name.substring(0, slash));
      return parent == null ? null : named(parent, name.substring(0, slash), ofServer()).get(name);
    } else if (name.matches("[0-9]{1,9}")) {
      return withId(Integer.parseInt(name));
    }
    return names.entrySet().stream()
        .filter(each -> each.getValue().equals(name))
        .findFirst()
        .map(each -> withId(each.getKey()))
        .orElse(null);
  }

  private IdentityHashMap<Object, String> ofServer() {
    IdentityHashMap<Object, String> known = new IdentityHashMap<>();
    names.forEach(
        (id, name) -> Optional.ofNullable(withId(id)).ifPresent(each -> known.put(each, name)));
    return known;
  }

  /** A widget's children by their names, the oldest first. */
  private Map<String, Object> named(
      Object parent, String name, IdentityHashMap<Object, String> known) {
    List<Object> children = children(parent);
    children.sort(Comparator.comparingLong(child -> ages.getOrDefault(child, 0L)));
    Map<String, Object> named = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Object child : children) {
      String own = known.get(child);
      if (own == null) {
        String type = Parts.namedClass(child).getSimpleName();
        int number = counts.merge(type, 1, Integer::sum);
        own = name + "/" + type + (number == 1 ? "" : "#" + number);
      }
      named.put(own, child);
    }
    return named;
  }

  /** All by name: each before its children, and last the server's that are not under the root. */
  public Map<String, Object> all() {
    IdentityHashMap<Object, String> known = ofServer();
    Map<String, Object> all = new LinkedHashMap<>();
    names.forEach(
        (id, name) -> {
          Object widget = withId(id);
          if (widget != null && Peek.inherited(widget, "parent") == null) {
            addTree(name, widget, known, all);
          }
        });
    return all;
  }

  private void addTree(
      String name, Object widget, IdentityHashMap<Object, String> known, Map<String, Object> all) {
    all.put(name, widget);
    named(widget, name, known).forEach((own, child) -> addTree(own, child, known, all));
  }

  List<List<Datum>> rows() {
    Map<String, Object> all = all();
    IdentityHashMap<Object, String> nameOf = new IdentityHashMap<>();
    all.forEach((name, widget) -> nameOf.put(widget, name));
    List<List<Datum>> rows = new ArrayList<>();
    all.forEach((name, widget) -> rows.add(row(name, widget, nameOf::get)));
    return rows;
  }

  /** One row, or none. */
  public List<List<Datum>> rowOf(String name) {
    Object widget = find(name);
    return widget == null
        ? List.of()
        : List.of(row(name, widget, each -> nameOf(each, ofServer())));
  }

  private @Nullable String nameOf(Object widget, IdentityHashMap<Object, String> known) {
    Object parent = Peek.inherited(widget, "parent");
    String above = parent == null || known.containsKey(widget) ? null : nameOf(parent, known);
    if (parent == null || above == null) {
      return known.get(widget);
    }
    return named(parent, above, known).entrySet().stream()
        .filter(each -> each.getValue().equals(widget))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(null);
  }

  private List<Datum> row(String name, Object widget, Function<Object, @Nullable String> nameOf) {
    Object parent = Peek.inherited(widget, "parent");
    String above = parent == null ? null : nameOf.apply(parent);
    Action.Point corner = corner(widget);
    Action.Point size = size(widget);
    String text = text(widget);
    return List.of(
        new Datum.Text(name),
        new Datum.Text(Parts.namedClass(widget).getName()),
        above == null ? Datum.ABSENT : new Datum.Text(above),
        new Datum.Flag(isVisible(widget)),
        corner == null ? Datum.ABSENT : new Datum.Count(corner.x()),
        corner == null ? Datum.ABSENT : new Datum.Count(corner.y()),
        size == null ? Datum.ABSENT : new Datum.Count(size.x()),
        size == null ? Datum.ABSENT : new Datum.Count(size.y()),
        text == null ? Datum.ABSENT : new Datum.Text(text));
  }

  /** Whether it and all above it are shown, up to the root. */
  public boolean isVisible(Object widget) {
    Object parent = Peek.inherited(widget, "parent");
    return Boolean.TRUE.equals(Peek.inherited(widget, "visible"))
        && (parent == null ? isRoot(widget) : isVisible(parent));
  }

  private boolean isRoot(Object widget) {
    return widget.equals(withId(WidgetMessage.ROOT));
  }

  /** Its top left corner in the window; null unless it is under the root. */
  public Action.@Nullable Point corner(Object widget) {
    Object top = widget;
    for (Object above = widget; above != null; above = Peek.inherited(above, "parent")) {
      top = above;
    }
    return isRoot(top)
        ? point(LoadedClient.invoke(client.need("haven.Widget", "rootpos()"), widget))
        : null;
  }

  /** The parts of the window that its visible siblings have, and those of each widget above it. */
  public List<Rectangle> areasBeside(Object widget) {
    Object parent = Peek.inherited(widget, "parent");
    List<Rectangle> areas = parent == null ? new ArrayList<>() : areasBeside(parent);
    for (Object other : parent == null ? List.of() : children(parent)) {
      Action.Point corner = corner(other);
      Action.Point size = size(other);
      if (!other.equals(widget) && corner != null && size != null && isVisible(other)) {
        areas.add(new Rectangle(corner.x(), corner.y(), size.x(), size.y()));
      }
    }
    return areas;
  }

  public static Action.@Nullable Point size(Object widget) {
    return point(Peek.inherited(widget, "sz"));
  }

  /** Of one of the client's own pairs of numbers. */
  public static Action.@Nullable Point point(@Nullable Object pair) {
    return pair == null
        ? null
        : new Action.Point(Peek.number(pair, "x").intValue(), Peek.number(pair, "y").intValue());
  }

  /** Its label, caption or typed text, or else its tooltip. Null if it has none. */
  public @Nullable String text(Object widget) {
    return TEXTS.stream()
        .map(field -> words(SceneReadings.member(widget, field)))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private @Nullable String words(@Nullable Object value) {
    if (value == null || value instanceof String) {
      return (String) value;
    } else if (client.has("haven.ReadLine") && client.type("haven.ReadLine").isInstance(value)) {
      return (String) LoadedClient.invoke(client.need("haven.ReadLine", "line()"), value);
    }
    // A rendered text and a tooltip with a key each keep their string.
    return Stream.of("text", "base")
        .map(field -> SceneReadings.member(value, field) instanceof String text ? text : null)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
