package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.log.ClientOption;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Settings and checkpoints, which only a live client can give, to and from Protobuf. */
final class LiveCodec {
  private LiveCodec() {}

  static Proto.Setting encode(Input.SettingChange change) {
    Proto.Setting.Builder out = Proto.Setting.newBuilder().setKey(change.setting().toString());
    Choice choice = change.choice();
    if (choice instanceof Choice.Percent percent) {
      out.setPercent(percent.percent());
    } else if (choice instanceof Choice.Point point) {
      out.setPoint(Proto.Setting.Point.newBuilder().setX(point.x()).setY(point.y()));
    } else if (choice instanceof Choice.Preview preview) {
      out.setLight(WorldCodec.encode(preview.light()));
    } else if (choice instanceof Choice.Own own) {
      out.setOwn(encode("", own.value()));
    } else {
      out.setOn(choice == Choice.Switch.ON);
    }
    return out.build();
  }

  static Proto.Checkpoint encode(Input.Checkpoint checkpoint) {
    Proto.Checkpoint.Builder out = Proto.Checkpoint.newBuilder();
    checkpoint.values().forEach((field, value) -> out.addReadings(encode(field.toString(), value)));
    return out.build();
  }

  static Proto.ClientOption encode(ClientOption option) {
    return Proto.ClientOption.newBuilder()
        .setKey(option.setting().name())
        .setNeutral(encode("", option.neutral()))
        .addAllAffects(option.affects().stream().map(Field::toString).toList())
        .build();
  }

  private static Proto.Checkpoint.Reading encode(String field, Datum value) {
    Proto.Checkpoint.Reading.Builder out = Proto.Checkpoint.Reading.newBuilder().setField(field);
    if (value instanceof Datum.Real real) {
      out.setNumber(real.value());
    } else if (value instanceof Datum.Count count) {
      out.setCount(count.value());
    } else if (value instanceof Datum.Flag flag) {
      out.setFlag(flag.value());
    } else if (value instanceof Datum.Colour colour) {
      out.setColour(colour.rgba());
    } else if (value instanceof Datum.Text text) {
      out.setText(text.text());
    } else if (value instanceof Datum.Names names) {
      out.setList(Proto.Checkpoint.Reading.Names.newBuilder().addAllNames(names.names()));
    }
    return out.build();
  }

  static Input.SettingChange decode(Proto.Setting in) throws Malformed {
    Choice choice =
        switch (in.getChoiceCase()) {
          case ON, CHOICE_NOT_SET -> Choice.Switch.of(in.getOn());
          case PERCENT -> new Choice.Percent(in.getPercent());
          case POINT -> new Choice.Point(in.getPoint().getX(), in.getPoint().getY());
          case LIGHT -> new Choice.Preview(WorldCodec.decode(in.getLight()));
          case OWN -> new Choice.Own(ownValue(in.getOwn()));
        };
    Setting setting = Setting.named(in.getKey());
    if (setting == null || !setting.accepts(choice)) {
      throw new Malformed("it has an unknown setting, or one with a value that it cannot take");
    }
    return new Input.SettingChange(setting, choice);
  }

  static Input.Checkpoint decode(Proto.Checkpoint checkpoint) throws Malformed {
    Map<Field, Datum> values = Field.newMap();
    for (Proto.Checkpoint.Reading reading : checkpoint.getReadingsList()) {
      Field field = Field.named(reading.getField());
      if (field == null) {
        throw new Malformed("it has a checkpoint of an unknown field");
      }
      values.put(field, field instanceof OwnField ? ownValue(reading) : value(reading));
    }
    return new Input.Checkpoint(values);
  }

  static ClientOption decode(Proto.ClientOption in) throws Malformed {
    Set<String> names = Set.copyOf(in.getAffectsList());
    List<Field> affects =
        Schema.ANY_CLIENT.fields().stream()
            .filter(field -> names.contains(field.toString()))
            .toList();
    if (!OwnField.isName(in.getKey()) || affects.size() < names.size()) {
      throw new Malformed("it has an option with a bad name, or one that affects an unknown field");
    }
    return new ClientOption(new OwnSetting(in.getKey()), ownValue(in.getNeutral()), affects);
  }

  private static Datum ownValue(Proto.Checkpoint.Reading reading) throws Malformed {
    if (reading.hasList() || (reading.hasText() && !Literals.isConstant(reading.getText()))) {
      throw new Malformed("it has text for a client's own value");
    }
    return value(reading);
  }

  private static Datum value(Proto.Checkpoint.Reading reading) {
    return switch (reading.getValueCase()) {
      case NUMBER -> new Datum.Real(reading.getNumber());
      case COUNT -> new Datum.Count(reading.getCount());
      case FLAG -> new Datum.Flag(reading.getFlag());
      case COLOUR -> new Datum.Colour(reading.getColour());
      case LIST -> new Datum.Names(List.copyOf(reading.getList().getNamesList()));
      case TEXT -> new Datum.Text(reading.getText());
      case VALUE_NOT_SET -> Datum.ABSENT;
    };
  }
}
