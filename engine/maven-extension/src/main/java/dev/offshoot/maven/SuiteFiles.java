package dev.offshoot.maven;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Reads which classes TestNG's suite files run, as Surefire's includes. */
final class SuiteFiles {
    private final Set<Path> seen = new HashSet<>();
    private final List<String> includes = new ArrayList<>();

    private SuiteFiles() {}

    static List<String> includesOf(Path folder, List<String> files) throws IOException {
        SuiteFiles suites = new SuiteFiles();
        for (String file : files) {
            suites.read(folder.resolve(file));
        }
        return suites.includes;
    }

    private void read(Path file) throws IOException {
        if (Files.isRegularFile(file) && seen.add(file.toRealPath())) {
            try (InputStream in = Files.newInputStream(file)) {
                collect(Xpp3DomBuilder.build(in, "UTF-8"), file);
            } catch (XmlPullParserException e) {
                throw new IOException(file + " is not XML: " + e.getMessage(), e);
            }
        }
    }

    private void collect(Xpp3Dom element, Path file) throws IOException {
        String path = String.valueOf(element.getAttribute("name")).replace('.', '/');
        if (element.getName().equals("class")) {
            includes.add(path + ".class");
        } else if (element.getName().equals("package")) {
            includes.add((path.endsWith("*") ? path + "*" : path) + "/*.class");
        } else if (element.getName().equals("suite-file")) {
            read(file.resolveSibling(String.valueOf(element.getAttribute("path"))));
        }
        for (Xpp3Dom child : element.getChildren()) {
            collect(child, file);
        }
    }
}
