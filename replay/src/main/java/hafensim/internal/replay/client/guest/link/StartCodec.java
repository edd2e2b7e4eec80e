package hafensim.internal.replay.client.guest.link;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.profile.ForkHook;
import hafensim.internal.recorder.profile.Line;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.proto.LinkProto;
import hafensim.internal.recorder.proto.LinkProto.Profile.Entry;
import hafensim.internal.recorder.proto.LinkProto.Start;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.FrameScope;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a session starts with, to and from its message on the {@link Link}. */
public final class StartCodec {
  private StartCodec() {}

  public static Start.Builder encode(
      SessionStart session, List<ResourcePlace> resources, Profile profile) {
    Start.Builder start =
        Start.newBuilder()
            .setOrdering(session.ordering().name())
            .setOriginNanos(session.originNanos())
            .setPlayer(session.login().player())
            .setPlayerX(session.login().place().x())
            .setPlayerY(session.login().place().y())
            .setOwnLogin(session.ownLogin())
            .setOwnTiles(session.ownTiles())
            .setFrameScope(session.scope().name())
            .addAllLate(session.late().stream().map(TaskCodec::encodeLate).toList())
            .setProfile(encode(profile));
    for (ResourcePlace place : resources) {
      start.addResources(
          LinkProto.ResourcePlace.newBuilder()
              .setPath(place.path().toAbsolutePath().toString())
              .setTrusted(place.trusted()));
    }
    return start;
  }

  private static LinkProto.Profile.Builder encode(Profile profile) {
    LinkProto.Profile.Builder message =
        LinkProto.Profile.newBuilder()
            .setName(profile.name())
            .setRules(profile.rules().name())
            .addAllSetup(encode(profile.setup()));
    profile.fields().forEach((field, read) -> message.addFields(entry(field, read)));
    profile.objects().forEach((column, read) -> message.addObjects(entry(column, read)));
    profile
        .actions()
        .forEach(
            (name, lines) ->
                message.addActions(Entry.newBuilder().setName(name).addAllWrite(encode(lines))));
    profile.hooks().forEach((hook, method) -> message.addHooks(entry(hook.name(), method)));
    profile
        .settings()
        .forEach(
            (setting, option) ->
                message.addSettings(
                    entry(setting, option.read()).addAllWrite(encode(option.write()))));
    return message;
  }

  private static List<LinkProto.Profile.Line> encode(List<Line> lines) {
    return lines.stream().map(StartCodec::encode).toList();
  }

  private static LinkProto.Profile.Line encode(Line line) {
    return LinkProto.Profile.Line.newBuilder()
        .setFile(line.place().file().toString())
        .setLine(line.place().line())
        .setColumn(line.place().column())
        .setText(line.text())
        .setOptional(line.optional())
        .build();
  }

  private static Entry.Builder entry(Object name, Line read) {
    return Entry.newBuilder().setName(name.toString()).setRead(encode(read));
  }

  public static SessionStart session(Start start) {
    return new SessionStart(
        Ordering.valueOf(start.getOrdering()),
        start.getOriginNanos(),
        new Login(start.getPlayer(), new Attribute.Move(start.getPlayerX(), start.getPlayerY(), 0)),
        FrameScope.valueOf(start.getFrameScope()),
        start.getOwnLogin(),
        start.getOwnTiles(),
        start.getLateList().stream().map(TaskCodec::decodeLate).toList(),
        false);
  }

  public static List<ResourcePlace> resources(Start start) {
    return start.getResourcesList().stream()
        .map(place -> new ResourcePlace(Path.of(place.getPath()), place.getTrusted()))
        .toList();
  }

  /** It lacks what only the host needs: flags, resources, files, and what each option affects. */
  public static Profile profile(Start start) {
    LinkProto.Profile message = start.getProfile();
    Map<Field, Line> fields = new LinkedHashMap<>();
    for (Entry field : message.getFieldsList()) {
      fields.put(FieldCodec.field(field.getName()), decode(field.getRead()));
    }
    Map<Setting, Profile.Option> settings = new LinkedHashMap<>();
    for (Entry setting : message.getSettingsList()) {
      settings.put(
          requireNonNull(Setting.named(setting.getName())),
          new Profile.Option(decode(setting.getRead()), decode(setting.getWriteList()), null));
    }
    Map<OwnField, Line> objects = new LinkedHashMap<>();
    for (Entry column : message.getObjectsList()) {
      objects.put(new OwnField(column.getName()), decode(column.getRead()));
    }
    Map<String, List<Line>> actions = new LinkedHashMap<>();
    for (Entry action : message.getActionsList()) {
      actions.put(action.getName(), decode(action.getWriteList()));
    }
    Map<ForkHook, Line> hooks = new LinkedHashMap<>();
    for (Entry hook : message.getHooksList()) {
      hooks.put(ForkHook.valueOf(hook.getName()), decode(hook.getRead()));
    }
    return new Profile(
        message.getName(),
        Rules.valueOf(message.getRules()),
        List.of(),
        List.of(),
        decode(message.getSetupList()),
        fields,
        settings,
        objects,
        actions,
        List.of(),
        hooks);
  }

  private static List<Line> decode(List<LinkProto.Profile.Line> lines) {
    return lines.stream().map(StartCodec::decode).toList();
  }

  private static Line decode(LinkProto.Profile.Line line) {
    Place place = new Place(Path.of(line.getFile()), line.getLine(), line.getColumn());
    return new Line(place, line.getText(), line.getOptional());
  }
}
