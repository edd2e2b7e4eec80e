package hafensim.internal.replay.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes text by its lines and its words. New words come from the samples, or are edge cases. */
final class TextMutator {
  private static final Pattern WORD = Pattern.compile("[\\w./#\\\\-]++|\\S");
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "-0",
          "1",
          "-1",
          "0.5",
          "1e308",
          "-1e308",
          "1e999",
          "1e-999",
          "1e2147483648",
          "NaN",
          "255",
          "256",
          "10000",
          "32768",
          "65535",
          "65536",
          "2147483647",
          "2147483648",
          "-2147483648",
          "9223372036854775807",
          "999999999999999999",
          "1,5",
          "\u0663",
          "0s",
          "1ms",
          "0.001ms",
          "2s",
          "720h",
          "1000000000s",
          "9".repeat(400));
  private static final List<String> SIGNS =
      List.of(
          "",
          " ",
          "\t",
          "\r",
          "\n",
          "[",
          "]",
          "{",
          "}",
          "[]",
          "{}",
          "(",
          ")",
          ",",
          ":",
          "- ",
          "? ",
          "..",
          "@",
          "&a ",
          "*a",
          "<<: ",
          "!!int ",
          "|",
          "'",
          "\"",
          "''",
          "#",
          "\\",
          "\ufeff",
          "\ud83d\ude00",
          "\"\\e[2J\\x9b\\u202e\"",
          "\"\\U0011ffff\"",
          "---\n",
          "%",
          "(".repeat(150),
          "[".repeat(150));

  private final List<String> lines = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();

  TextMutator(List<String> samples) {
    SortedSet<String> seen = new TreeSet<>();
    SortedSet<String> named = new TreeSet<>();
    for (String sample : samples) {
      sample.lines().forEach(lines::add);
      for (Matcher word = WORD.matcher(sample); word.find(); ) {
        (sample.startsWith(":", word.end()) ? named : seen).add(word.group());
      }
    }
    words.addAll(seen);
    keys.addAll(named.isEmpty() ? seen : named);
  }

  String change(String text, Luck luck) {
    if (luck.oneIn(4)) {
      List<String> own = new ArrayList<>(text.lines().toList());
      if (luck.oneIn(2)) {
        own.add(luck.below(own.size() + 1), luck.pick(lines));
      } else {
        luck.disturb(own);
      }
      return String.join("\n", own) + "\n";
    }
    Matcher word = WORD.matcher(text);
    boolean wantsNumber = luck.oneIn(2);
    boolean found = word.find(luck.below(text.length()));
    while (found && wantsNumber && !word.group().matches("-?[0-9].*")) {
      found = word.find();
    }
    if (!found) {
      return text + luck.pick(SIGNS);
    }
    String other;
    if (wantsNumber) {
      String unit = word.group().endsWith("s") ? "s" : "";
      other = luck.oneIn(2) ? luck.pick(NUMBERS) : luck.whole(0) + unit;
    } else if (luck.oneIn(3)) {
      other = luck.pick(SIGNS) + (luck.oneIn(2) ? word.group() : "");
    } else {
      other = luck.pick(text.startsWith(":", word.end()) ? keys : words);
    }
    return text.substring(0, word.start()) + other + text.substring(word.end());
  }
}
