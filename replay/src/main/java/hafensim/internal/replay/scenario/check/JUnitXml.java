package hafensim.internal.replay.scenario.check;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.text.Plain;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results as CI servers read them: a suite for each scenario, and a case for each check. */
public final class JUnitXml {
  private JUnitXml() {}

  public static String of(List<Result> results) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      start(xml, "testsuites", "hafensim");
      counts(xml, results.stream().flatMap(result -> result.verdicts().stream()).toList());
      time(xml, results.stream().map(Result::took).reduce(Duration.ZERO, Duration::plus));
      for (Result result : results) {
        suite(xml, result);
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("a string cannot fail to be written", e);
    }
    return text + "\n";
  }

  private static void suite(XMLStreamWriter xml, Result result) throws XMLStreamException {
    start(xml, "testsuite", result.name());
    counts(xml, result.verdicts());
    time(xml, result.took());
    for (Verdict verdict : result.verdicts()) {
      start(
          xml,
          "testcase",
          verdict.title()
              + (verdict.status() == Verdict.Status.STAND_IN ? " [on our stand-in]" : ""));
      xml.writeAttribute("classname", Plain.line(result.name()));
      xml.writeAttribute("file", Plain.line(verdict.place().path()));
      xml.writeAttribute("line", Integer.toString(verdict.place().line()));
      // The checks share one replay, and so its time.
      time(xml, result.took().dividedBy(result.verdicts().size()));
      if (verdict.status() != Verdict.Status.PASSED) {
        xml.writeStartElement(element(verdict.status()));
        if (verdict.status() != Verdict.Status.STAND_IN) {
          xml.writeAttribute("message", Plain.line(verdict.summary()));
        }
        xml.writeCharacters(verdict.describe());
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    if (!result.remarks().isEmpty()) {
      xml.writeStartElement("system-out");
      xml.writeCharacters(result.remarks().stream().map(Plain::line).collect(joining("\n")));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String element(Verdict.Status status) {
    return switch (status) {
      case PASSED, STAND_IN -> "system-out";
      case SKIPPED, KNOWN, CUT_OFF -> "skipped";
      case FAILED -> "failure";
      case ERROR -> "error";
    };
  }

  private static void start(XMLStreamWriter xml, String element, String name)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute("name", Plain.line(name));
  }

  private static void time(XMLStreamWriter xml, Duration took) throws XMLStreamException {
    xml.writeAttribute("time", BigDecimal.valueOf(took.toMillis(), 3).toPlainString());
  }

  private static void counts(XMLStreamWriter xml, List<Verdict> verdicts)
      throws XMLStreamException {
    List<String> elements = verdicts.stream().map(verdict -> element(verdict.status())).toList();
    xml.writeAttribute("tests", Integer.toString(elements.size()));
    xml.writeAttribute("failures", Integer.toString(Collections.frequency(elements, "failure")));
    xml.writeAttribute("errors", Integer.toString(Collections.frequency(elements, "error")));
    xml.writeAttribute("skipped", Integer.toString(Collections.frequency(elements, "skipped")));
  }
}
