package dev.offshoot.core.tool;

import static dev.offshoot.core.problem.OffshootException.usage;

import dev.offshoot.core.project.Folders;
import dev.offshoot.core.sandbox.ShortLivedJvm;
import dev.offshoot.isolation.Installations;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Maven to run, and what it needs of the user's machine.
 *
 * @param files the installation and the user's settings
 * @param caches where it keeps what it downloads, the local repository first
 * @param variables for every build
 * @param secrets what the settings take from the environment, such as passwords; only for a build with the network
 */
record MavenInstallation(
        Path program, List<Path> files, List<Path> caches, Map<String, String> variables, Map<String, String> secrets) {

    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final Pattern FOR_EVERY_BUILD = Pattern.compile("MAVEN_(ARGS|USER_HOME)|MVNW_REPOURL");
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{env\\.(\\w+)}");

    /** The project's wrapper, else {@code mvn}, else the Maven that built Offshoot. */
    static MavenInstallation find(BuildJob job) throws IOException {
        Map<String, String> environment = job.environment();
        Path m2 = Path.of(System.getProperty("user.home"), ".m2");
        Path settings = otherSettings(environment).orElse(m2.resolve("settings.xml"));
        List<Path> files =
                new ArrayList<>(List.of(settings, m2.resolve("settings-security.xml"), m2.resolve("toolchains.xml")));
        List<Path> caches = new ArrayList<>(List.of(localRepository(m2, settings, environment)));
        Path program;
        Optional<Path> wrapper = job.wrapper() ? wrapper(job.root(), job.directory()) : Optional.empty();
        if (wrapper.isPresent()) {
            // Many a wrapper is committed without its executable bit.
            wrapper.get().toFile().setExecutable(true);
            program = wrapper.get();
            String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
            caches.add(Path.of(environment.getOrDefault("MAVEN_USER_HOME", home + "/.m2"), "wrapper"));
        } else {
            Path mvn = installed(environment).toRealPath();
            program = mvn;
            Path home = mvn.resolveSibling("..").normalize();
            files.addAll(Files.isDirectory(home.resolve("boot")) ? Installations.filesOf(home) : List.of(mvn));
        }
        for (Path cache : caches) {
            Files.createDirectories(cache);
        }
        Map<String, String> variables = job.variables(FOR_EVERY_BUILD);
        variables.put("MAVEN_OPTS", jvmOptions(job));
        Map<String, String> secrets = new HashMap<>();
        VARIABLE.matcher(MavenLayout.withoutComments(settings))
                .results()
                .map(match -> match.group(1))
                .filter(environment::containsKey)
                .forEach(name -> secrets.put(name, environment.getOrDefault(name, "")));
        return new MavenInstallation(program, files, caches, variables, secrets);
    }

    /** Without the optimizing compiler, javac needs more stack. */
    private static String jvmOptions(BuildJob job) throws IOException {
        String own = job.environment().getOrDefault("MAVEN_OPTS", "");
        List<Path> files =
                new ArrayList<>(List.of(Path.of("/etc/mavenrc"), Path.of(System.getProperty("user.home"), ".mavenrc")));
        for (Path folder : Folders.upFrom(job.directory(), job.root())) {
            files.addAll(List.of(folder.resolve(".mvn/jvm.config"), folder.resolve("mvnw")));
        }
        List<String> others = new ArrayList<>(List.of(own));
        for (Path file : files) {
            if (Files.isRegularFile(file)) {
                others.add(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return String.join(" ", ShortLivedJvm.optionsBefore(others)) + " -Xss4m " + own;
    }

    /** Only the user's environment may name a file to be shown to the build; the project's arguments may not. */
    static Optional<Path> otherSettings(Map<String, String> environment) {
        String arguments = environment.getOrDefault("MAVEN_ARGS", "").replace("--settings=", "--settings ");
        // Maven splits its own variable at every space, so that cannot hold every path.
        return Optional.ofNullable(environment.get("OFFSHOOT_MAVEN_SETTINGS"))
                .or(() -> ShellWords.in(arguments).stream()
                        .dropWhile(word -> !word.matches("-s|--settings"))
                        .skip(1)
                        .findFirst())
                .map(file -> Path.of(file).toAbsolutePath());
    }

    Path localRepository() {
        return caches.get(0);
    }

    private static Path localRepository(Path m2, Path settings, Map<String, String> environment) throws IOException {
        Matcher option = Pattern.compile("-Dmaven\\.repo\\.local=(\\S+)")
                .matcher(environment.getOrDefault("MAVEN_ARGS", "") + " " + environment.getOrDefault("MAVEN_OPTS", ""));
        if (option.find()) {
            return Path.of(option.group(1)).toAbsolutePath();
        }
        return MavenLayout.elements(settings, "localRepository").stream()
                .filter(path -> !path.isEmpty())
                .map(path -> path.replace("${user.home}", System.getProperty("user.home")))
                .map(path -> VARIABLE.matcher(path)
                        .replaceAll(match -> Matcher.quoteReplacement(environment.getOrDefault(match.group(1), ""))))
                .map(path -> Path.of(path).toAbsolutePath())
                .findFirst()
                .orElse(m2.resolve("repository"));
    }

    private static Optional<Path> wrapper(Path root, Path reactor) throws IOException {
        for (Path folder : Folders.upFrom(reactor, root)) {
            Path script = folder.resolve(WINDOWS ? "mvnw.cmd" : "mvnw");
            if (Files.isRegularFile(folder.resolve(".mvn/wrapper/maven-wrapper.properties"))
                    && Files.isRegularFile(script)
                    && script.toRealPath().startsWith(root)) {
                return Optional.of(script);
            }
        }
        return Optional.empty();
    }

    private static Path installed(Map<String, String> environment) {
        String name = WINDOWS ? "mvn.cmd" : "mvn";
        Optional<Path> ours = Optional.ofNullable(environment.get("OFFSHOOT_MAVEN_HOME"))
                .map(home -> Path.of(home, "bin", name))
                .filter(Files::isRegularFile);
        // A version manager's shim needs files that the sandbox does not show, so it comes last.
        Optional<Path> onPath = Installations.onPath(name, environment);
        return onPath.filter(MavenInstallation::isInstallation)
                .or(() -> ours)
                .or(() -> onPath)
                .orElseThrow(() -> usage("The project has no Maven wrapper and there is no mvn on the PATH: "
                        + "install Maven, or start Offshoot through its offshoot script."));
    }

    private static boolean isInstallation(Path mvn) {
        try {
            return Files.isDirectory(mvn.toRealPath().resolveSibling("../boot"));
        } catch (IOException e) {
            return false;
        }
    }
}
