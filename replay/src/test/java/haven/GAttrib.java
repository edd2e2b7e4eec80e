package haven;

/** Only holds the name of the code that reads a resource attribute. */
public final class GAttrib {
  /** A resource's {@code objdelta} code. */
  public interface Parser {
    void apply(Gob gob, Message state);
  }

  private GAttrib() {}
}
