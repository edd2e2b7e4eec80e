package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.Framing;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.replay.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Logs whose Protobuf is changed field by field, behind checksums that are right. */
final class LogSubject implements Subject {
  private final List<List<Proto.Chunk>> imported = new ArrayList<>();
  private final List<Proto.Chunk> live =
      Chunks.in(Files.readAllBytes(Run.FIXTURES.resolve("format-1/live.hlog")));

  LogSubject() throws IOException {
    for (String recording : Corpus.RECORDINGS) {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      try (Log log = Corpus.open(recording.getBytes(UTF_8), Corpus.OPTIONS)) {
        LogWriter.copy(log, file);
      }
      imported.add(Chunks.in(file.toByteArray()));
    }
  }

  @Override
  public byte[] make(Luck luck) throws IOException {
    List<Proto.Chunk> chunks =
        new ArrayList<>(
            luck.oneIn(2)
                ? live.subList(0, Math.min(2 + luck.below(3), live.size()))
                : luck.pick(imported));
    if (luck.oneIn(8)) {
      chunks.set(0, live.get(0));
    }
    for (int i = luck.few(); i > 0; i--) {
      int at = luck.oneIn(4) ? luck.below(chunks.size()) : 1;
      chunks.set(at, (Proto.Chunk) change(chunks.get(at), luck));
    }
    List<byte[]> bytes = new ArrayList<>(chunks.stream().map(Chunks::of).toList());
    if (luck.oneIn(8)) {
      int at = luck.below(bytes.size());
      bytes.set(at, luck.mangle(bytes.get(at)));
    } else if (luck.oneIn(16)) {
      luck.disturb(bytes);
    }
    return Chunks.frame(Framing.FORMAT_VERSION, bytes);
  }

  static Message change(Message message, Luck luck) {
    List<FieldDescriptor> set = new ArrayList<>(message.getAllFields().keySet());
    List<FieldDescriptor> inner =
        set.stream()
            .filter(each -> each.getJavaType() == FieldDescriptor.JavaType.MESSAGE)
            .toList();
    FieldDescriptor field =
        luck.pick(
            !inner.isEmpty() && !luck.oneIn(5)
                ? inner
                : set.isEmpty() || luck.oneIn(3)
                    ? message.getDescriptorForType().getFields()
                    : set);
    Message.Builder changed = message.toBuilder();
    if (luck.oneIn(30)) {
      return changed.clearField(field).build();
    } else if (!field.isRepeated()) {
      return changed.setField(field, other(field, message.getField(field), luck)).build();
    }
    List<Object> items = new ArrayList<>((List<?>) message.getField(field));
    if (items.isEmpty()) {
      boolean nested = field.getJavaType() == FieldDescriptor.JavaType.MESSAGE;
      items.add(other(field, nested ? changed.newBuilderForField(field).build() : 0, luck));
    } else if (luck.oneIn(8)) {
      luck.disturb(items);
    } else {
      int at = luck.below(items.size());
      items.set(at, other(field, items.get(at), luck));
    }
    return changed.setField(field, items).build();
  }

  private static Object other(FieldDescriptor field, Object old, Luck luck) {
    return switch (field.getJavaType()) {
      case INT -> Integer.valueOf((int) luck.whole(((Number) old).longValue()));
      case LONG -> Long.valueOf(luck.whole(((Number) old).longValue()));
      case FLOAT -> Float.valueOf((float) luck.real());
      case DOUBLE -> Double.valueOf(luck.real());
      case BOOLEAN -> Boolean.valueOf(!old.equals(true));
      case STRING -> luck.name();
      case BYTE_STRING -> ByteString.copyFrom(luck.mangle(((ByteString) old).toByteArray()));
      case ENUM ->
          luck.oneIn(8)
              ? field.getEnumType().findValueByNumberCreatingIfUnknown((int) luck.whole(0))
              : luck.pick(field.getEnumType().getValues());
      case MESSAGE -> change((Message) old, luck);
    };
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    Workout.run(Corpus.open(input, luck.oneIn(8) ? Corpus.OPTIONS : Logs.Options.DEFAULT), luck);
  }
}
