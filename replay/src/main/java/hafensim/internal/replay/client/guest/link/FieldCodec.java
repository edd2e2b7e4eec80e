package hafensim.internal.replay.client.guest.link;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.proto.LinkProto.Cell;
import hafensim.internal.recorder.proto.LinkProto.LineTrial;
import hafensim.internal.recorder.proto.LinkProto.Names;
import hafensim.internal.recorder.proto.LinkProto.Rows;
import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;

/** Fields and their values, to and from the messages of the {@link Link}. */
public final class FieldCodec {
  /** Fields may be asked for in every frame, and a search by name is slow. */
  private static final Map<String, Field> FIELDS = new ConcurrentHashMap<>();

  private FieldCodec() {}

  public static Names encodeFields(Collection<Field> fields) {
    return Names.newBuilder().addAllNames(fields.stream().map(Field::toString).toList()).build();
  }

  public static List<Field> decodeFields(Names fields) {
    return fields.getNamesList().stream().map(FieldCodec::field).toList();
  }

  static Field field(String name) {
    return FIELDS.computeIfAbsent(name, Field::named);
  }

  public static Rows encodeRows(List<List<Datum>> rows) {
    Rows.Builder message = Rows.newBuilder();
    List<Datum> before = List.of();
    for (List<Datum> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        if (column >= before.size() || !before.get(column).equals(row.get(column))) {
          message.addChanges(
              encode(row.get(column)).setRow(message.getWidthsCount()).setColumn(column));
        }
      }
      message.addWidths(row.size());
      before = row;
    }
    return message.build();
  }

  public static List<List<Datum>> decodeRows(Rows message) {
    List<List<Datum>> rows = new ArrayList<>();
    Queue<Cell> changes = new ArrayDeque<>(message.getChangesList());
    Datum[] row = {};
    for (int width : message.getWidthsList()) {
      row = Arrays.copyOf(row, width);
      while (!changes.isEmpty() && changes.element().getRow() == rows.size()) {
        Cell change = changes.remove();
        row[change.getColumn()] = decode(change);
      }
      rows.add(Arrays.asList(row));
    }
    return rows;
  }

  public static LineTrial encodeTrial(LineTrials.Result result) {
    return LineTrial.newBuilder()
        .setName(result.name())
        .setKind(result.kind().name())
        .setValue(encode(result.value()))
        .setMistake(result.mistake())
        .build();
  }

  public static LineTrials.Result decodeTrial(LineTrial trial) {
    return new LineTrials.Result(
        trial.getName(),
        LineTrials.Kind.valueOf(trial.getKind()),
        decode(trial.getValue()),
        trial.getMistake());
  }

  private static Cell.Builder encode(Datum datum) {
    Cell.Builder cell = Cell.newBuilder();
    if (datum instanceof Datum.Real real) {
      return cell.setReal(real.value());
    } else if (datum instanceof Datum.Count count) {
      return cell.setCount(count.value());
    } else if (datum instanceof Datum.Flag flag) {
      return cell.setFlag(flag.value());
    } else if (datum instanceof Datum.Colour colour) {
      return cell.setRgba(colour.rgba());
    } else if (datum instanceof Datum.Names names) {
      return cell.setNames(Names.newBuilder().addAllNames(names.names()));
    } else if (datum instanceof Datum.Text text) {
      return cell.setText(text.text());
    } else if (datum instanceof Datum.Values values) {
      return cell.setTagged(ByteString.copyFrom(new Packet().list(values.values()).toArray()));
    }
    return datum.equals(Datum.UNKNOWN) ? cell.setUnknown(true) : cell;
  }

  private static Datum decode(Cell cell) {
    try {
      return switch (cell.getValueCase()) {
        case VALUE_NOT_SET -> Datum.ABSENT;
        case UNKNOWN -> Datum.UNKNOWN;
        case REAL -> new Datum.Real(cell.getReal());
        case COUNT -> new Datum.Count(cell.getCount());
        case FLAG -> new Datum.Flag(cell.getFlag());
        case RGBA -> new Datum.Colour(cell.getRgba());
        case NAMES -> new Datum.Names(List.copyOf(cell.getNames().getNamesList()));
        case TEXT -> new Datum.Text(cell.getText());
        case TAGGED -> new Datum.Values(new Cursor(cell.getTagged().toByteArray()).list());
      };
    } catch (Malformed e) {
      throw new IllegalStateException(e.why(), e);
    }
  }
}
