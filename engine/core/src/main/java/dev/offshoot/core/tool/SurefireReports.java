package dev.offshoot.core.tool;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The tests that a build ran, named as in {@link BuildResult}. */
record SurefireReports(Set<String> passed, Map<String, String> failed) {

    static SurefireReports in(Path folder) throws IOException {
        SurefireReports reports = new SurefireReports(new TreeSet<>(), new TreeMap<>());
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.find(
                    folder,
                    2,
                    (path, attributes) -> attributes.isRegularFile()
                            && path.getFileName().toString().matches("TEST-.*\\.xml"))) {
                for (Path file : files.toList()) {
                    reports.read(file);
                }
            }
        }
        reports.passed.removeAll(reports.failed.keySet());
        return reports;
    }

    private void read(Path file) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream in = Files.newInputStream(file)) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            String test = "";
            boolean skipped = false;
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    switch (xml.getLocalName()) {
                        case "testcase" -> {
                            test = nameOf(xml);
                            skipped = false;
                        }
                        case "skipped" -> skipped = true;
                        case "failure", "error", "flakyFailure", "flakyError" ->
                            failed.putIfAbsent(test, attribute(xml, "message"));
                        default -> {}
                    }
                } else if (event == XMLStreamConstants.END_ELEMENT
                        && xml.getLocalName().equals("testcase")
                        && !skipped) {
                    passed.add(test);
                }
            }
        } catch (XMLStreamException e) {
            failed.put(file.getFileName().toString().replaceAll("^TEST-|\\.xml$", "") + "#", "its report is cut short");
        }
    }

    /** Less the parameter types and the row number that follow a method's name. */
    private static String nameOf(XMLStreamReader testCase) {
        return attribute(testCase, "classname") + "#"
                + attribute(testCase, "name").replaceFirst("(?s)[(\\[{].*", "");
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
