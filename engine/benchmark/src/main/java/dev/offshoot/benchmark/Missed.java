package dev.offshoot.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The branches and lines of changed code that a project's tests miss. */
record Missed(int branches, int lines) {
    private static final String JACOCO = "org.jacoco:jacoco-maven-plugin:0.8.16:";

    /** Like {@link #in}, after downloading JaCoCo. */
    static Missed atFirstIn(Upgrade upgrade, Programs programs) throws IOException {
        programs.maven(upgrade.repository(), JACOCO + "prepare-agent", "test-compile");
        return in(upgrade, programs);
    }

    /** Runs all the tests of an upgrade as its files now stand. One that fails ends the benchmark. */
    static Missed in(Upgrade upgrade, Programs programs) throws IOException {
        Path project = upgrade.repository();
        programs.git(project, "clean", "-dfX");
        programs.mavenOffline(project, JACOCO + "prepare-agent", "test", JACOCO + "report");
        try (InputStream report = Files.newInputStream(project.resolve("target/site/jacoco/jacoco.xml"))) {
            return of(report, upgrade.changed());
        }
    }

    /** Reads JaCoCo's XML report. */
    static Missed of(InputStream report, Map<String, Set<Integer>> changed) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        int branches = 0;
        int lines = 0;
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(report);
            String folder = "";
            Set<Integer> wanted = Set.of();
            while (xml.hasNext()) {
                String element = xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
                if (element.equals("package")) {
                    folder = xml.getAttributeValue(null, "name");
                } else if (element.equals("sourcefile")) {
                    wanted = changed.getOrDefault(folder + "/" + xml.getAttributeValue(null, "name"), Set.of());
                } else if (element.equals("line") && wanted.contains(numberOf(xml, "nr"))) {
                    branches += numberOf(xml, "mb");
                    lines += numberOf(xml, "ci") == 0 ? 1 : 0;
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException("JaCoCo's report is not XML", e);
        }
        return new Missed(branches, lines);
    }

    private static int numberOf(XMLStreamReader xml, String attribute) {
        return Integer.parseInt(xml.getAttributeValue(null, attribute));
    }
}
