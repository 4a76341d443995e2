package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.pipeline.TestGeneration;
import dev.offshoot.core.problem.OffshootException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guess about the build that proves wrong. */
class RetriesTest {

    @Test
    void argumentsFromCiThatBreakTheBuildAreLeftOut(@TempDir Path folder) throws IOException {
        var session = new Session(folder);
        session.write(
                ".github/workflows/ci.yml",
                "jobs: {test: {steps: [{run: mvn verify -Dmaven.compiler.compilerId=absent}]}}");
        session.commit();

        Session.Result result = session.run(null, "doctor");

        assertThat(result.out()).as(result.err()).contains("compilerId=absent", "so they were left out");
        assertThat(result.status()).isZero();
    }

    @Test
    void aModuleThatOnlyAPluginNamesIsBuiltAlsoWhenTheLastBuildServes(@TempDir Path folder) throws IOException {
        var session = new Session(folder);
        String pom = Files.readString(session.repository.resolve("pom.xml"));
        session.write("app/pom.xml", pom.replace("</project>", """
                <build><plugins><plugin>
                  <artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
                  <configuration><annotationProcessorPaths>
                    <path><groupId>sample</groupId><artifactId>weaver</artifactId><version>1</version></path>
                  </annotationProcessorPaths></configuration>
                </plugin></plugins></build></project>"""));
        session.write("weaver/pom.xml", pom.replace("greeter", "weaver"));
        session.write("pom.xml", pom.replace("greeter", "both").replace("</project>", """
                <packaging>pom</packaging><modules><module>weaver</module><module>app</module></modules></project>"""));
        session.git("mv", "src", "app");
        session.commit();
        session.commitEdit("app/src/main/java/Greeter.java", "return 1;", "return 3;");

        Session.Result first = session.run(
                input -> {
                    throw OffshootException.usage("The build is enough.");
                },
                "augment");
        Session.Result second = session.run(new TestGeneration(), "augment", "--max-runs=300");

        assertThat(first.err()).contains("so all modules were built");
        assertThat(second.err()).contains("The last build serves");
        Session.assertAllCovered(session.report());
    }
}
