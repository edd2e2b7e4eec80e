package hafensim.internal.sim.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules need to know of a resource. It holds none of the resource's art or code.
 *
 * @param entries its published code, by kind: {@code spr}, {@code wtr} or {@code objdelta}
 * @param libraries the resources that its code uses, with their versions
 * @param meshes the id of each mesh, in file order
 * @param links the id of each render link, in file order
 * @param updatable whether its sprite takes new state bytes in place ({@code Sprite.CUpd})
 * @param gradual whether its sprite plays out when it is removed ({@code Sprite.CDel})
 * @param tiler its tiler's name, if it is a tileset
 */
public record ResourceFacts(
    List<Entry> entries,
    List<Library> libraries,
    List<Integer> meshes,
    List<Integer> links,
    Trait updatable,
    Trait gradual,
    @Nullable String tiler,
    Habits habits) {

  /** The facts of a resource with no code and no meshes. */
  public static final ResourceFacts PLAIN =
      new ResourceFacts(List.of(), List.of(), List.of(), List.of(), Trait.NO, Trait.NO, null);

  /** Of any resource that a scenario has not made up. */
  public ResourceFacts(
      List<Entry> entries,
      List<Library> libraries,
      List<Integer> meshes,
      List<Integer> links,
      Trait updatable,
      Trait gradual,
      @Nullable String tiler) {
    this(entries, libraries, meshes, links, updatable, gradual, tiler, Habits.USUAL);
  }

  /**
   * What the client's interface lets a weather do, and no served one does.
   *
   * @param lastsNanos for how long it is ticked before it ends itself; 0 if it never does
   */
  public record Habits(long lastsNanos, boolean refusesRemoval) {
    public static final Habits USUAL = new Habits(0, false);

    public boolean endsBy(double seconds) {
      return lastsNanos > 0 && seconds * 1e9 > (double) lastsNanos - 0.5;
    }
  }

  public record Entry(String kind, String className, List<Value> arguments) {
    public static final String SPRITE = "spr";
    public static final String WEATHER = "wtr";
    public static final List<String> KINDS = List.of("objdelta", SPRITE, WEATHER);
  }

  public record Library(String name, int version) {
    public static final String TREE = "lib/tree";

    /**
     * Version 14 gives sway only to a {@code Gob} that owns its sprite. Since upstream's b37c9626,
     * the drawable owns it.
     */
    private static final int FIRST_SWAYING_TREE = 15;
  }

  /** Unknown where only running the resource's code would tell. */
  public enum Trait {
    UNKNOWN,
    NO,
    YES;

    public static Trait of(boolean has) {
      return has ? YES : NO;
    }
  }

  /** Whether its sprite makes its object sway, as that of every tree and bush does. */
  public boolean sways() {
    for (Library library : libraries) {
      if (library.name().equals(Library.TREE) && library.version() >= Library.FIRST_SWAYING_TREE) {
        return true;
      }
    }
    return false;
  }

  /** Null if it is no plant. */
  public @Nullable PlantFactory plant() {
    Entry code = sprite();
    return code == null ? null : PlantFactory.named(code.className());
  }

  public @Nullable Entry sprite() {
    for (Entry entry : entries) {
      if (entry.kind().equals(Entry.SPRITE)) {
        return entry;
      }
    }
    return null;
  }
}
