package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.util.ArrayList;
import java.util.List;

/** A resource's arrival and its facts, to and from Protobuf. */
final class ResourceCodec {
  private ResourceCodec() {}

  static Proto.ResourceArrival encode(Input.ResourceArrival arrival) {
    Proto.ResourceArrival.Builder out =
        Proto.ResourceArrival.newBuilder()
            .setId(arrival.id())
            .setLack(arrival.lack())
            .setFailed(arrival.failed());
    return (arrival.facts() == null ? out : out.setFacts(encode(arrival.facts()))).build();
  }

  private static Proto.ResourceFacts encode(ResourceFacts facts) {
    Proto.ResourceFacts.Builder out =
        Proto.ResourceFacts.newBuilder()
            .addAllMeshes(facts.meshes())
            .addAllLinks(facts.links())
            .setLastsNanos(facts.habits().lastsNanos())
            .setRefusesRemoval(facts.habits().refusesRemoval())
            .setUpdatableValue(Codes.TRAITS.code(facts.updatable()))
            .setGradualValue(Codes.TRAITS.code(facts.gradual()));
    for (ResourceFacts.Entry entry : facts.entries()) {
      out.addEntries(
          Proto.ResourceFacts.Entry.newBuilder()
              .setKind(entry.kind())
              .setClassName(entry.className())
              .addAllArguments(ValueCodec.encode(entry.arguments()).getValuesList()));
    }
    for (ResourceFacts.Library library : facts.libraries()) {
      out.addLibraries(
          Proto.ResourceFacts.Library.newBuilder()
              .setName(library.name())
              .setVersion(library.version()));
    }
    return (facts.tiler() == null ? out : out.setTiler(facts.tiler())).build();
  }

  static Input.ResourceArrival decode(Proto.ResourceArrival arrival) throws Malformed {
    ResourceFacts facts = arrival.hasFacts() ? decode(arrival.getFacts()) : null;
    return new Input.ResourceArrival(
        arrival.getId(), facts, arrival.getLack(), arrival.getFailed());
  }

  private static ResourceFacts decode(Proto.ResourceFacts facts) throws Malformed {
    List<ResourceFacts.Entry> entries = new ArrayList<>();
    for (Proto.ResourceFacts.Entry entry : facts.getEntriesList()) {
      entries.add(
          new ResourceFacts.Entry(
              entry.getKind(), entry.getClassName(), ValueCodec.decode(entry.getArgumentsList())));
    }
    List<ResourceFacts.Library> libraries = new ArrayList<>();
    for (Proto.ResourceFacts.Library library : facts.getLibrariesList()) {
      libraries.add(new ResourceFacts.Library(library.getName(), library.getVersion()));
    }
    return new ResourceFacts(
        List.copyOf(entries),
        List.copyOf(libraries),
        List.copyOf(facts.getMeshesList()),
        List.copyOf(facts.getLinksList()),
        Codes.TRAITS.value(facts.getUpdatableValue()),
        Codes.TRAITS.value(facts.getGradualValue()),
        facts.hasTiler() ? facts.getTiler() : null,
        new ResourceFacts.Habits(facts.getLastsNanos(), facts.getRefusesRemoval()));
  }
}
