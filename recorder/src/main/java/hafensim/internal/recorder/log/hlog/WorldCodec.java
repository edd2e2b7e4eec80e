package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.util.ArrayList;
import java.util.List;

/** The branches of a world blob, to and from Protobuf. */
final class WorldCodec {
  private WorldCodec() {}

  static Proto.Light encode(Light light) {
    return Proto.Light.newBuilder()
        .setAmb(light.ambient())
        .setDif(light.diffuse())
        .setSpc(light.specular())
        .setAng(light.angle())
        .setElev(light.elevation())
        .build();
  }

  static Proto.Astronomy encode(Astronomy sky) {
    Proto.Astronomy.Builder out =
        Proto.Astronomy.newBuilder()
            .setDt(sky.dayFraction())
            .setMp(sky.moonPhase())
            .setYt(sky.yearFraction())
            .setNight(sky.night())
            .setMc(sky.moonColour())
            .addAllCalendar(sky.calendar());
    return (sky.season() == null ? out : out.setIs(sky.season())).build();
  }

  static Proto.Weather encodeWeather(List<WeatherPair> pairs) {
    Proto.Weather.Builder out = Proto.Weather.newBuilder();
    for (WeatherPair pair : pairs) {
      out.addPairs(
          Proto.Weather.Pair.newBuilder()
              .setResource(ValueCodec.encode(pair.resource()))
              .addAllArguments(ValueCodec.encode(pair.arguments()).getValuesList()));
    }
    return out.build();
  }

  static Light decode(Proto.Light light) {
    return new Light(
        light.getAmb(), light.getDif(), light.getSpc(), light.getAng(), light.getElev());
  }

  static Astronomy decode(Proto.Astronomy sky) throws Malformed {
    if (sky.getCalendarCount() > Astronomy.CALENDAR.size()) {
      throw new Malformed("it has an astro with too many values");
    }
    Integer season = sky.hasIs() ? sky.getIs() : null;
    return new Astronomy(
        sky.getDt(),
        sky.getMp(),
        sky.getYt(),
        sky.getNight(),
        sky.getMc(),
        season,
        List.copyOf(sky.getCalendarList()));
  }

  static List<WeatherPair> decode(Proto.Weather weather) throws Malformed {
    List<WeatherPair> pairs = new ArrayList<>();
    for (Proto.Weather.Pair pair : weather.getPairsList()) {
      if (!(ValueCodec.decode(pair.getResource()) instanceof Value.Scalar resource)) {
        throw new Malformed("it has a weather whose resource is not a number");
      }
      pairs.add(new WeatherPair(resource, ValueCodec.decode(pair.getArgumentsList())));
    }
    return List.copyOf(pairs);
  }
}
