package haven.iosys.tk;

/** A button of the mouse. */
public interface MouseBtn {
  /** The usual three. */
  enum Std {
    LEFT(1),
    MIDDLE(2),
    RIGHT(3);
    public final int number;

    Std(int number) {
      this.number = number;
    }
  }
}
