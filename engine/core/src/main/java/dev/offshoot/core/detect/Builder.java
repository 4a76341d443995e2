package dev.offshoot.core.detect;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.NewerJdkException;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.tool.BuildCache;
import dev.offshoot.core.tool.BuildFailedException;
import dev.offshoot.core.tool.BuildFailedException.Suspect;
import dev.offshoot.core.tool.BuildJob;
import dev.offshoot.core.tool.BuildTool;
import dev.offshoot.core.tool.Layout;
import dev.offshoot.core.tool.Needs;
import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a scratch copy of a commit. Where a guess about the build proves wrong, it tries the next on a fresh copy. */
public final class Builder {
    private static final int MOST_ATTEMPTS = 6;

    private final Site site;
    private final Revisions revisions;
    private final Collection<String> changed;
    private final Survey survey;
    private Checkout checkout;
    private Jdk jdk;
    private List<String> arguments;
    private boolean wrapper = true;
    private boolean allModules;
    private final List<Jdk> tried = new ArrayList<>();

    /**
     * Where a build takes place.
     *
     * @param scratch an empty folder
     */
    public record Site(
            Sandbox sandbox,
            Map<String, String> environment,
            Path scratch,
            Path logs,
            Cache cache,
            Progress progress) {}

    /** A project that builds, and what the user should know about that. */
    public record Ready(BuildTool tool, Project project, List<String> notes) {}

    /**
     * Checks the commit out and reads its files. Nothing runs yet.
     *
     * @param changed the sources that the run is about; with none, every module is built
     */
    public Builder(Site site, Revisions revisions, BuildOptions options, Collection<String> changed)
            throws IOException {
        this.site = site;
        this.revisions = revisions;
        this.changed = changed;
        checkout = Checkout.of(revisions, site.scratch().resolve("repository"));
        survey = Survey.of(checkout, revisions, options, changed, site.environment());
        jdk = survey.jdks().candidates().get(0);
        arguments = survey.arguments();
    }

    public Survey survey() {
        return survey;
    }

    /** Throws now what {@link #build} would for want of its tool, or of a folder given by hand. */
    public void requireItsTool() throws IOException {
        var unused = survey.layout().toolFor(job());
    }

    /** Throws now what {@link #build} would at once, where the engine must start again. */
    public void requireItsJdk() {
        requireOurs(jdk);
    }

    /**
     * Builds it.
     *
     * @throws OffshootException when no attempt succeeds
     * @throws NewerJdkException when the engine must start again
     */
    public Ready build() throws IOException {
        requireItsJdk();
        site.progress()
                .stage("Building with " + survey.layout().name() + " in "
                        + site.sandbox().describe());
        List<String> notes = new ArrayList<>(survey.notes());
        BuildFailedException first = null;
        for (int attempt = 1; true; attempt++) {
            requireOurs(jdk);
            BuildTool tool = survey.layout().toolFor(job());
            try {
                BuildTool.Built built = tool.build();
                notes.addAll(built.notes());
                return new Ready(tool, onFittingJdk(built.project()), notes);
            } catch (BuildFailedException failure) {
                Optional<String> change = attempt < MOST_ATTEMPTS ? changeSomething(failure) : Optional.empty();
                if (change.isEmpty()) {
                    throw refusal(failure, first);
                }
                Files.move(
                        failure.log(),
                        site.logs().resolve("build-attempt-" + attempt + ".log"),
                        StandardCopyOption.REPLACE_EXISTING);
                first = first == null ? failure : first;
                site.progress().detail(change.get());
                notes.add(change.get() + " The cause: " + failure.getMessage() + ".");
                checkout = Checkout.of(revisions, site.scratch().resolve("repository-" + attempt));
            }
        }
    }

    private BuildJob job() throws IOException {
        return new BuildJob(
                site.sandbox(),
                checkout,
                checkout.root().resolve(survey.layout().directory()),
                site.scratch().resolve("build"),
                site.logs(),
                site.environment(),
                jdk,
                arguments,
                wrapper,
                allModules ? Needs.EVERYTHING : Needs.of(checkout.root(), changed),
                new BuildCache(site.cache(), revisions, site.progress()));
    }

    /** Says what the next attempt does otherwise, if there is anything left to try. */
    private Optional<String> changeSomething(BuildFailedException failure) throws IOException {
        Suspect suspect = failure.suspect();
        if (suspect == Suspect.WRAPPER
                && (survey.layout() instanceof Layout.OfMaven
                        || Installations.gradle(site.environment()).isPresent())) {
            wrapper = false;
            return Optional.of("The project's wrapper did not start, so the installed "
                    + survey.layout().name() + " was used.");
        }
        int release = jdk.release();
        tried.add(jdk);
        Optional<Jdk> other = survey.jdks().candidates().stream()
                .filter(candidate -> !tried.contains(candidate))
                .filter(candidate -> suspect == Suspect.ANY_JDK
                        || suspect == (candidate.release() > release ? Suspect.OLD_JDK : Suspect.NEW_JDK))
                .findFirst();
        if (other.isPresent()) {
            jdk = other.get();
            return Optional.of("The build failed on JDK " + release + ", so JDK " + jdk.release() + " was used.");
        }
        if (!allModules
                && !changed.isEmpty()
                && survey.layout() instanceof Layout.OfMaven
                && Needs.mayLackAModule(String.valueOf(failure.getMessage()))) {
            allModules = true;
            return Optional.of("The build lacked an artifact, so all modules were built.");
        }
        if (suspect == Suspect.UNKNOWN && survey.ciFile().isPresent() && !arguments.isEmpty()) {
            String flags = String.join(" ", arguments);
            arguments = List.of();
            return Optional.of("The build failed with " + flags + " from "
                    + survey.ciFile().get() + ", so they were left out.");
        }
        return Optional.empty();
    }

    private OffshootException refusal(BuildFailedException last, @Nullable BuildFailedException first) {
        String advice = switch (last.suspect()) {
            case OLD_JDK, NEW_JDK, ANY_JDK ->
                "It seems to need another JDK than "
                        + JdkChoice.releases(tried.stream().distinct().toList())
                        + ": install that, and name its folder in " + Jdk.VARIABLE;
            case WRAPPER -> "Mend the wrapper, or install " + survey.layout().name();
            case CODE, UNKNOWN -> "Mend that and commit";
        };
        return OffshootException.build("The project does not build: " + last.getMessage() + ". "
                + (first == null ? "" : "The first attempt ended with: " + first.getMessage() + ". ")
                + advice + "; " + survey.layout().name() + "'s output is in " + last.log());
    }

    /** A toolchain may have compiled for a newer JDK than the tool ran on. */
    private Project onFittingJdk(Project project) {
        int level = project.modules().stream()
                .mapToInt(BuildModule::testLanguageLevel)
                .max()
                .orElse(0);
        Jdk fitting = Stream.concat(Jdk.at(project.javaHome()).stream(), Jdk.installed(site.environment()).stream())
                .filter(candidate -> candidate.release() >= level)
                .findFirst()
                .orElseThrow(() ->
                        OffshootException.usage("The project is compiled for Java " + level + ": install that JDK."));
        requireOurs(fitting);
        return new Project(project.root(), fitting.home(), project.modules());
    }

    private static void requireOurs(Jdk jdk) {
        if (jdk.release() > Jdk.ours().release()) {
            throw new NewerJdkException(jdk);
        }
    }
}
