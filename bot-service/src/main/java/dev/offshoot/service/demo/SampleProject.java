package dev.offshoot.service.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;
import org.springframework.core.io.ClassPathResource;

/** A small Maven project with two commits, of which the second adds code and no tests. */
public final class SampleProject {

    private static final String RATES = "src/main/java/shop/shipping/ShippingRates.java";
    private static final List<String> FIRST = List.of(
            "pom.xml",
            RATES,
            "src/main/java/shop/shipping/Zone.java",
            "src/test/java/shop/shipping/ShippingRatesTest.java");

    private SampleProject() {}

    /** Writes the repository into an empty folder, with its branch {@code main} checked out. */
    public static void create(Path folder, Instant now) throws IOException {
        PersonIdent author = new PersonIdent("Offshoot demo", "demo@offshoot.invalid", now, ZoneOffset.UTC);
        try (Git git = Git.init()
                .setInitialBranch("main")
                .setDirectory(folder.toFile())
                .call()) {
            commit(git, "first", FIRST, "Price parcels by weight and zone", author);
            commit(
                    git,
                    "second",
                    List.of(RATES),
                    "Add overseas shipping, a weight limit, vouchers and delivery times",
                    author);
        } catch (GitAPIException e) {
            throw new IOException("Could not create the sample repository", e);
        }
    }

    private static void commit(Git git, String version, List<String> paths, String message, PersonIdent author)
            throws IOException, GitAPIException {
        for (String path : paths) {
            Path file = git.getRepository().getWorkTree().toPath().resolve(path);
            Files.createDirectories(file.getParent());
            Files.write(
                    file,
                    new ClassPathResource("demo/" + version + "/" + path, SampleProject.class.getClassLoader())
                            .getContentAsByteArray());
            git.add().addFilepattern(path).call();
        }
        git.commit()
                .setMessage(message)
                .setAuthor(author)
                .setCommitter(author)
                .setSign(false)
                .setNoVerify(true)
                .call();
    }
}
