package hafensim.internal.replay.client.guest.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.hlog.SingleEvent;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.engine.FrameScope;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One end of the pipes between the engine and its guest. Both ends are of one release, so nothing
 * here is a format to keep.
 *
 * <pre>
 * request  u8 {@link Request} | its arguments
 * reply    the kept values | u8 {@link Reply} | the answer, or else a failure
 * failure  u32 steps that were done since the last reply | lines on what went wrong
 * </pre>
 *
 * <p>The steps {@code APPLY} and {@code FRAME}, and {@code KEEP}, have no reply. After one has
 * failed, the rest are passed over until {@code COLLECT}.
 */
public final class Link {
  public enum Request {
    START,
    APPLY,
    FRAME,
    /** The values of some fields go into the next reply. */
    KEEP,
    /** The same, of the fields of the last {@code KEEP}. */
    KEEP_SAME,
    COLLECT,
    READ,
    ROWS,
    ROWS_OF_SOME,
    CHANGED_GOBS,
    STATUS,
    TRY_LINES,
    /** The session is over. The answer says whether the guest can take another. */
    END
  }

  public enum Reply {
    DONE,
    CRASHED,
    /** After this, the guest is gone. */
    HUNG,
    REFUSED,
    UNDRIVABLE
  }

  private enum Shape {
    ABSENT,
    UNKNOWN,
    REAL,
    COUNT,
    FLAG,
    COLOUR,
    NAMES,
    TEXT,
    VALUES
  }

  /** Writes one item of a list. */
  public interface Writer<T> {
    void write(T item) throws IOException;
  }

  /** Reads one item of a list. */
  public interface Reader<T> {
    T read() throws IOException;
  }

  /** Asking a class copies them each time. */
  private static final ClassValue<Object[]> CONSTANTS =
      new ClassValue<>() {
        @Override
        protected Object[] computeValue(Class<?> type) {
          return type.getEnumConstants();
        }
      };

  public final DataInputStream in;
  public final DataOutputStream out;

  public Link(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  @SuppressWarnings("EnumOrdinal") // Both ends have the same enum.
  public void write(Enum<?> constant) throws IOException {
    out.writeByte(constant.ordinal());
  }

  public <E extends Enum<E>> E read(Class<E> type) throws IOException {
    Object[] constants = CONSTANTS.get(type);
    int index = in.readUnsignedByte();
    if (index >= constants.length) {
      throw new IOException("something else has written to the pipe");
    }
    return type.cast(constants[index]);
  }

  public <T> void write(Collection<T> items, Writer<T> each) throws IOException {
    out.writeInt(items.size());
    for (T item : items) {
      each.write(item);
    }
  }

  public <T> List<T> readList(Reader<T> each) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(each.read());
    }
    return items;
  }

  public Set<Long> readIds() throws IOException {
    return new HashSet<>(readList(in::readLong));
  }

  private void write(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private byte[] readBytes() throws IOException {
    return in.readNBytes(in.readInt());
  }

  public void write(String text) throws IOException {
    write(text.getBytes(UTF_8));
  }

  public String readText() throws IOException {
    return new String(readBytes(), UTF_8);
  }

  /** A built-in one goes as its number, since fields are asked for in every frame. */
  public void writeField(Field field) throws IOException {
    out.writeBoolean(field instanceof BuiltInField);
    if (field instanceof BuiltInField builtIn) {
      write(builtIn);
    } else {
      write(field.toString());
    }
  }

  public Field readField() throws IOException {
    return in.readBoolean() ? read(BuiltInField.class) : new OwnField(readText());
  }

  public void writeSetting(Setting setting) throws IOException {
    write(setting.toString());
  }

  public Setting readSetting() throws IOException {
    return requireNonNull(Setting.named(readText()));
  }

  public void write(ResourcePlace place) throws IOException {
    write(place.path().toAbsolutePath().toString());
    out.writeBoolean(place.trusted());
  }

  public ResourcePlace readResourcePlace() throws IOException {
    return new ResourcePlace(Path.of(readText()), in.readBoolean());
  }

  public void write(SessionStart start) throws IOException {
    write(start.ordering());
    out.writeLong(start.originNanos());
    out.writeLong(start.login().player());
    out.writeInt(start.login().place().x());
    out.writeInt(start.login().place().y());
    write(start.scope());
  }

  public SessionStart readStart() throws IOException {
    return new SessionStart(
        read(Ordering.class),
        in.readLong(),
        new Login(in.readLong(), new Attribute.Move(in.readInt(), in.readInt(), 0)),
        read(FrameScope.class),
        false);
  }

  public void write(Event event) throws IOException {
    write(SingleEvent.encode(event));
  }

  public Event readEvent() throws IOException {
    return SingleEvent.decode(readBytes());
  }

  public void write(Datum datum) throws IOException {
    if (datum instanceof Datum.Real real) {
      write(Shape.REAL);
      out.writeDouble(real.value());
    } else if (datum instanceof Datum.Count count) {
      write(Shape.COUNT);
      out.writeLong(count.value());
    } else if (datum instanceof Datum.Flag flag) {
      write(Shape.FLAG);
      out.writeBoolean(flag.value());
    } else if (datum instanceof Datum.Colour colour) {
      write(Shape.COLOUR);
      out.writeInt(colour.rgba());
    } else if (datum instanceof Datum.Names names) {
      write(Shape.NAMES);
      write(names.names(), this::write);
    } else if (datum instanceof Datum.Text text) {
      write(Shape.TEXT);
      write(text.text());
    } else if (datum instanceof Datum.Values values) {
      write(Shape.VALUES);
      write(new Packet().list(values.values()).toArray());
    } else {
      write(datum.equals(Datum.UNKNOWN) ? Shape.UNKNOWN : Shape.ABSENT);
    }
  }

  /** Rows of values. Most are as in the row before, and those take one byte. */
  public void writeKept(List<List<Datum>> rows) throws IOException {
    out.writeInt(rows.size());
    List<Datum> before = List.of();
    for (List<Datum> row : rows) {
      out.writeShort(row.size());
      for (int i = 0; i < row.size(); i++) {
        boolean same = i < before.size() && before.get(i).equals(row.get(i));
        out.writeBoolean(same);
        if (!same) {
          write(row.get(i));
        }
      }
      before = row;
    }
  }

  public List<List<Datum>> readKept() throws IOException {
    List<List<Datum>> rows = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Datum[] row = new Datum[in.readUnsignedShort()];
      for (int i = 0; i < row.length; i++) {
        row[i] = in.readBoolean() ? rows.get(rows.size() - 1).get(i) : readDatum();
      }
      rows.add(Arrays.asList(row));
    }
    return rows;
  }

  public Datum readDatum() throws IOException {
    try {
      return switch (read(Shape.class)) {
        case ABSENT -> Datum.ABSENT;
        case UNKNOWN -> Datum.UNKNOWN;
        case REAL -> new Datum.Real(in.readDouble());
        case COUNT -> new Datum.Count(in.readLong());
        case FLAG -> new Datum.Flag(in.readBoolean());
        case COLOUR -> new Datum.Colour(in.readInt());
        case NAMES -> new Datum.Names(readList(this::readText));
        case TEXT -> new Datum.Text(readText());
        case VALUES -> new Datum.Values(new Cursor(readBytes()).list());
      };
    } catch (Malformed e) {
      throw new IOException(e.why(), e);
    }
  }
}
