package dev.offshoot.maven;

/** What the engine agrees on with the extension, and with its script for Gradle. It names no class of Maven's, so the engine can load it. */
public final class Protocol {
    /** The system property that names the folder for everything below. */
    public static final String OUTPUT = "offshoot.output";
    /** The system property that is true in the first build, which describes modules and runs no test. */
    public static final String DESCRIBE = "offshoot.describe";

    /** Ends the name of a properties file for each run of Surefire. Names sort in the order of the build. */
    public static final String MODULE_FILE = ".module";
    /** A properties file on the first plugin that failed. */
    public static final String FAILURE_FILE = "failure";
    /** Holds Surefire's XML reports. */
    public static final String REPORTS_FOLDER = "reports";

    /** A file that the extension makes as it starts, to show that the build tool did. */
    public static final String STARTED_FILE = "started";

    /** The engine's list of changed sources, one absolute path a line. With none, every module is built. */
    public static final String CHANGED_FILE = "changed";

    /** The same for the tests that name them. */
    public static final String RELATED_FILE = "related";

    /** Parts the items of a list, and the name from the value in each item of a map. */
    public static final String SEPARATOR = "\0";

    public static final String NAME = "name";
    public static final String DIRECTORY = "directory";
    public static final String BUILD_DIRECTORY = "buildDirectory";
    public static final String SOURCE_ROOTS = "sourceRoots";
    public static final String TEST_SOURCE_ROOTS = "testSourceRoots";
    public static final String CLASSES = "classesDirectory";
    public static final String TEST_CLASSES = "testClassesDirectory";
    public static final String DEPENDENCIES = "dependencies";
    public static final String LAUNCHER = "launcher";
    public static final String PLUGINS = "plugins";
    public static final String ENCODING = "encoding";
    public static final String SKIPPED = "skipped";
    public static final String ARG_LINE = "argLine";
    public static final String JVM_ARGUMENTS = "jvmArguments";
    public static final String JAVA_HOME = "javaHome";
    public static final String EXCLUDED_GROUPS = "excludedGroups";
    public static final String ASSERTIONS = "enableAssertions";
    public static final String SYSTEM_PROPERTIES = "systemPropertyVariables";
    public static final String ENVIRONMENT = "environmentVariables";
    public static final String WORKING_DIRECTORY = "workingDirectory";
    public static final String INCLUDES = "includes";
    public static final String EXCLUDES = "excludes";

    public static final String PLUGIN = "plugin";
    public static final String MESSAGE = "message";
    public static final String AFTER_TESTS = "afterTests";

    private Protocol() {}
}
