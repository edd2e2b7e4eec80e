package hafensim.internal.replay.check;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.text.Plain;
import java.io.StringWriter;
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
    for (Verdict verdict : result.verdicts()) {
      start(
          xml,
          "testcase",
          verdict.title()
              + (verdict.status() == Verdict.Status.STAND_IN ? " [on our stand-in]" : ""));
      xml.writeAttribute("classname", Plain.line(result.name()));
      xml.writeAttribute("file", Plain.line(verdict.place().path()));
      xml.writeAttribute("line", Integer.toString(verdict.place().line()));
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
    if (!result.notes().isEmpty()) {
      xml.writeStartElement("system-out");
      xml.writeCharacters(result.notes().stream().map(Plain::line).collect(joining("\n")));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String element(Verdict.Status status) {
    return switch (status) {
      case PASSED, STAND_IN -> "system-out";
      case SKIPPED, KNOWN -> "skipped";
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

  private static void counts(XMLStreamWriter xml, List<Verdict> verdicts)
      throws XMLStreamException {
    List<String> elements = verdicts.stream().map(verdict -> element(verdict.status())).toList();
    xml.writeAttribute("tests", Integer.toString(elements.size()));
    xml.writeAttribute("failures", Integer.toString(Collections.frequency(elements, "failure")));
    xml.writeAttribute("errors", Integer.toString(Collections.frequency(elements, "error")));
    xml.writeAttribute("skipped", Integer.toString(Collections.frequency(elements, "skipped")));
  }
}
