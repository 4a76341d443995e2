package dev.offshoot.maven;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;

/** Describes a module at the moment when Surefire is about to test it. */
final class ModuleDescription {
    private static final String FOR_THE_BUILD =
            "(offshoot|maven|surefire|style|session|aether)\\..*|test|failIfNoTests|skip.*|.*\\.skip\\w*";

    private final Map<String, String> fromCommandLine = new TreeMap<>();
    private final MavenProject project;
    private final Parameters surefire;
    private final Properties description = new Properties();

    ModuleDescription(MavenProject project, Parameters surefire, Properties userProperties) {
        // Surefire hands these on to its tests.
        userProperties.stringPropertyNames().stream()
                .filter(name -> !name.matches(FOR_THE_BUILD))
                .forEach(name -> fromCommandLine.put(name, userProperties.getProperty(name)));
        this.project = project;
        this.surefire = surefire;
    }

    Properties describe(ClassPaths classPaths, String encoding) throws IOException {
        put(Protocol.NAME, project.getArtifactId());
        put(Protocol.DIRECTORY, project.getBasedir().getPath());
        put(Protocol.BUILD_DIRECTORY, project.getBuild().getDirectory());
        put(Protocol.SOURCE_ROOTS, project.getCompileSourceRoots());
        put(Protocol.TEST_SOURCE_ROOTS, project.getTestCompileSourceRoots());
        put(Protocol.ENCODING, encoding);
        for (String name :
                new String[] {Protocol.CLASSES, Protocol.TEST_CLASSES, Protocol.WORKING_DIRECTORY, Protocol.ASSERTIONS
                }) {
            put(name, surefire.text(name));
        }
        List<String> dependencies = classPaths.dependencies(surefire.list("classpathDependencyExcludes"));
        dependencies.addAll(surefire.list("additionalClasspathElements"));
        put(Protocol.DEPENDENCIES, dependencies);
        put(Protocol.LAUNCHER, classPaths.launcher());
        boolean skipped = surefire.flag("skip") || surefire.flag("skipTests") || surefire.flag("skipExec");
        put(Protocol.SKIPPED, String.valueOf(skipped));
        put(Protocol.ARG_LINE, argLine());
        put(Protocol.SYSTEM_PROPERTIES, systemProperties());
        put(Protocol.ENVIRONMENT, surefire.map(Protocol.ENVIRONMENT));
        List<String> inSuites = SuiteFiles.includesOf(project.getBasedir().toPath(), surefire.list("suiteXmlFiles"));
        put(Protocol.INCLUDES, inSuites.isEmpty() ? patterns(Protocol.INCLUDES) : inSuites);
        put(Protocol.EXCLUDES, inSuites.isEmpty() ? patterns(Protocol.EXCLUDES) : Collections.emptyList());
        put(Protocol.EXCLUDED_GROUPS, surefire.list(Protocol.EXCLUDED_GROUPS));
        put(Protocol.PLUGINS, plugins());
        return description;
    }

    /** Each build plugin, with the id of its first execution that has settings of its own. */
    private Map<String, String> plugins() {
        Map<String, String> plugins = new LinkedHashMap<>();
        for (Plugin plugin : project.getBuildPlugins()) {
            plugins.put(
                    plugin.getKey(),
                    plugin.getExecutions().stream()
                            .filter(execution -> execution.getConfiguration() != null)
                            .map(PluginExecution::getId)
                            .findFirst()
                            .orElse(""));
        }
        return plugins;
    }

    /** Surefire fills in {@code @{name}} late, so that other plugins can set the property. */
    private String argLine() {
        String line = surefire.text(Protocol.ARG_LINE);
        for (String name : project.getProperties().stringPropertyNames()) {
            line = line.replace("@{" + name + "}", project.getProperties().getProperty(name));
        }
        return line;
    }

    private Map<String, String> systemProperties() throws IOException {
        Map<String, String> properties = new LinkedHashMap<>(surefire.map("systemProperties"));
        Path file = fileNamedBy("systemPropertiesFile");
        if (Files.isRegularFile(file)) {
            Properties stored = new Properties();
            try (InputStream in = Files.newInputStream(file)) {
                stored.load(in);
            }
            stored.stringPropertyNames().forEach(name -> properties.put(name, stored.getProperty(name)));
        }
        properties.putAll(surefire.map(Protocol.SYSTEM_PROPERTIES));
        // JUnit also looks for these among the system properties.
        Properties forJUnit = new Properties();
        forJUnit.load(new StringReader(surefire.map("properties").getOrDefault("configurationParameters", "")));
        forJUnit.stringPropertyNames().forEach(name -> properties.put(name, forJUnit.getProperty(name)));
        properties.putAll(fromCommandLine);
        properties.put("basedir", project.getBasedir().getPath());
        return properties;
    }

    private List<String> patterns(String name) throws IOException {
        List<String> patterns = surefire.list(name);
        Path file = fileNamedBy(name + "File");
        if (Files.isRegularFile(file)) {
            for (String line : Files.readAllLines(file)) {
                if (!line.trim().isEmpty() && !line.startsWith("#")) {
                    patterns.add(line.trim());
                }
            }
        }
        return patterns;
    }

    private Path fileNamedBy(String parameter) {
        return project.getBasedir().toPath().resolve(surefire.text(parameter));
    }

    private void put(String key, String value) {
        description.setProperty(key, value.replace("${surefire.forkNumber}", "1"));
    }

    private void put(String key, List<String> items) {
        put(key, String.join(Protocol.SEPARATOR, items));
    }

    private void put(String key, Map<String, String> entries) {
        List<String> items = new ArrayList<>();
        entries.forEach((name, value) -> items.add(name + Protocol.SEPARATOR + value));
        put(key, items);
    }
}
