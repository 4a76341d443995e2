package dev.offshoot.core.project;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One module of a built project. Paths are absolute.
 *
 * @param sourceRoots the folders of product sources, less the generated ones
 * @param testSourceRoots the same for tests
 * @param testClassPath as the build's tests see it, this module's own classes first; other modules appear as folders
 * @param launcherClassPath what running its tests takes besides, such as the JUnit Platform launcher and engines
 * @param testLanguageLevel the Java release that its tests are compiled for, such as 8 or 17
 */
public record BuildModule(
        String name,
        Path directory,
        List<Path> sourceRoots,
        List<Path> testSourceRoots,
        Path classes,
        Path testClasses,
        List<Path> testClassPath,
        List<Path> launcherClassPath,
        Charset encoding,
        int testLanguageLevel,
        TestJvm testJvm) {
    private static final Pattern SIZES_HEAP = Pattern.compile("-Xm[sx].*|-XX:(Max|Initial)(HeapSize|RAM\\w*)=.*");

    /** Such as {@code target} or {@code build}, where tests may write. */
    public Path buildFolder() {
        return testClasses.startsWith(directory)
                ? directory.resolve(directory.relativize(testClasses).getName(0))
                : testClasses.resolveSibling(".").normalize();
    }

    /** Those whose classes its tests can use. A module sees fewer than any of its users does. */
    public List<BuildModule> seenAmong(List<BuildModule> modules) {
        return modules.stream()
                .filter(other -> testClassPath.contains(other.classes))
                .toList();
    }

    public BuildModule withClassPath(List<Path> classPath) {
        return new BuildModule(
                name,
                directory,
                sourceRoots,
                testSourceRoots,
                classes,
                testClasses,
                classPath,
                launcherClassPath,
                encoding,
                testLanguageLevel,
                testJvm);
    }

    BuildModule withHeap(int megabytes) {
        List<String> arguments = Stream.concat(
                        testJvm.arguments().stream()
                                .filter(SIZES_HEAP.asMatchPredicate().negate()),
                        Stream.of("-Xms" + Math.min(megabytes, 128) + "m", "-Xmx" + megabytes + "m"))
                .toList();
        return new BuildModule(
                name,
                directory,
                sourceRoots,
                testSourceRoots,
                classes,
                testClasses,
                testClassPath,
                launcherClassPath,
                encoding,
                testLanguageLevel,
                new TestJvm(arguments, testJvm.environment(), testJvm.workingDirectory(), testJvm.testClasses()));
    }

    /**
     * How the build starts a JVM for tests.
     *
     * @param arguments its options and system properties, less any coverage agent
     * @param testClasses the binary names of the classes that the build runs as tests
     */
    public record TestJvm(
            List<String> arguments, Map<String, String> environment, Path workingDirectory, List<String> testClasses) {

        public boolean sizesHeap() {
            return arguments.stream().anyMatch(SIZES_HEAP.asMatchPredicate());
        }

        /** The jars that its arguments name as agents, which need not be on the class path. */
        public List<Path> agents() {
            return arguments.stream()
                    .filter(argument -> argument.startsWith("-javaagent:"))
                    .map(argument -> workingDirectory.resolve(argument.replaceAll("^-javaagent:|=.*", "")))
                    .toList();
        }
    }
}
