package haven;

/** Something that an object has at most one of. */
public class GAttrib {
  /** A resource's {@code objdelta} code. */
  public interface Parser {
    void apply(Gob gob, Message state);
  }

  protected GAttrib() {}
}
