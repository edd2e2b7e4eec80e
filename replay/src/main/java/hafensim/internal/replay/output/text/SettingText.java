package hafensim.internal.replay.output.text;

import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.OwnField;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A setting as {@code --set} spells it: {@code KEY=VALUE}. */
public final class SettingText {
  private SettingText() {}

  public static Input.SettingChange parse(String text) {
    int equals = text.indexOf('=');
    if (equals < 0) {
      throw new BadInput(
          "'" + text + "' is not KEY=VALUE or KEY=VALUE@TIME, such as smoke=off@20s");
    }
    String key = text.substring(0, equals).strip();
    String value = text.substring(equals + 1).strip();
    if (OwnField.isName(key)) {
      return new Input.SettingChange(new OwnSetting(key), new Choice.Own(Literals.ownValue(value)));
    }
    BuiltInSetting setting = Suggestions.choose("setting", key, List.of(BuiltInSetting.values()));
    Choice choice = choice(value);
    if (choice == null || !setting.accepts(choice)) {
      throw new BadInput(setting + " cannot be '" + value + "'; it takes " + takes(setting.kind()));
    }
    return new Input.SettingChange(setting, choice);
  }

  private static @Nullable Choice choice(String value) {
    String[] parts = value.split(",", -1);
    try {
      return switch (parts.length) {
        case 1 -> {
          Boolean on = Literals.flag(value);
          yield on == null ? new Choice.Percent(Integer.parseInt(value)) : Choice.Switch.of(on);
        }
        case 2 -> new Choice.Point(real(parts[0]), real(parts[1]));
        case 5 ->
            new Choice.Preview(
                new Light(
                    Literals.colour(parts[0]),
                    Literals.colour(parts[1]),
                    Literals.colour(parts[2]),
                    real(parts[3]),
                    real(parts[4])));
        default -> null;
      };
    } catch (IllegalArgumentException notANumber) {
      return null;
    }
  }

  private static double real(String text) {
    double number = new BigDecimal(text.strip()).doubleValue();
    if (Double.isInfinite(number)) {
      throw new NumberFormatException(text);
    }
    return number;
  }

  private static String takes(BuiltInSetting.Kind kind) {
    return switch (kind) {
      case SHOWN, MODE -> "on or off";
      case PERCENT -> "a whole number from 1 to 100";
      case GRID -> "two whole numbers as X,Y, or off";
      case POINT -> "two numbers as X,Y, or off";
      case LIGHT -> "three colours and two angles as #rrggbb,#rrggbb,#rrggbb,ANG,ELEV, or off";
    };
  }

  public static String format(Input.SettingChange change) {
    return change.setting() + "=" + format(change.choice());
  }

  public static String format(Choice choice) {
    if (choice instanceof Choice.Percent percent) {
      return Integer.toString(percent.percent());
    } else if (choice instanceof Choice.Point point) {
      return Numbers.exact(point.x()) + "," + Numbers.exact(point.y());
    } else if (choice instanceof Choice.Preview preview) {
      Light light = preview.light();
      return String.join(
          ",",
          Cells.colour(light.ambient()),
          Cells.colour(light.diffuse()),
          Cells.colour(light.specular()),
          Numbers.exact(light.angle()),
          Numbers.exact(light.elevation()));
    } else if (choice instanceof Choice.Own own) {
      return own.value() instanceof Datum.Flag flag
          ? format(Choice.Switch.of(flag.value()))
          : Cells.text(own.value());
    }
    return choice == Choice.Switch.ON ? "on" : "off";
  }
}
