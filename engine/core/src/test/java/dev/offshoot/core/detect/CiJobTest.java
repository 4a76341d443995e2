package dev.offshoot.core.detect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.tool.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CiJobTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ./mvnw -B verify -Pci,release -Dstrict=true               | -Pci -Dstrict=true
            mvn verify -Dcheckstyle.skip -Dskip.npm                   | -Dskip.npm
            mvn verify -Dtest.db=h2 -Pdesigner,alternative -PsignJars | -Dtest.db=h2 -Pdesigner -Palternative
            mvn verify -DskipNative -P!native -Pnative -Dgpg.skip=false | -DskipNative -P!native
            mvn --activate-profiles ci -D a=b test                    | -Pci -Da=b
            mvn verify -Dmaven.repo.local=.m2 -Dtest=A -Dk=$SECRET    |
            cd app && ./gradlew build -x javadoc -PwithExtras=yes     | --exclude-task=javadoc -PwithExtras=yes
            xvfb-run mvn test -Dlocale="de DE" # -Pcommented          | -Dlocale=de DE
            mvn verify -Dgroups=slow -DexcludedGroups=flaky           | -DexcludedGroups=flaky
            ./gradlew build publishToMavenLocal -x :core:test -Pci    | -Pci
            mvn verify -Dmaven.compiler.release=17 -Drelease=true     | -Dmaven.compiler.release=17
            """)
    void onlyFlagsThatWorkOutsideCiAreTaken(String line, String flags) {
        assertThat(CiCommand.in(line)).singleElement().satisfies(command -> {
            assertThat(String.join(" ", command.flags())).isEqualTo(flags == null ? "" : flags);
            assertThat(command.runsTests()).isTrue();
        });
    }

    @Test
    void aCallThatSkipsTheUnitTestsIsNotTheOneThatTests() {
        assertThat(CiCommand.in("mvn verify -DskipUTs=true"))
                .containsExactly(new CiCommand("Maven", ".", List.of(), false));
    }

    @ParameterizedTest
    @CsvSource({"'', -Ptop", "backend, -Pbackend", "tools, -Ptools", "docs/site, -Psite", "other, -Ptools"})
    void eachBuildTakesTheCallInItsOwnFolder(String folder, String flag) {
        List<CiJob> jobs = CiJob.in("ci.yml", """
                jobs:
                  tools:
                    defaults: {run: {working-directory: tools}}
                    steps:
                      - run: mvn verify -Ptools
                      - {run: mvn verify -Pbackend, working-directory: ./backend/}
                  rest:
                    steps:
                      - run: cd docs && mvn -f site/pom.xml verify -Psite
                      - run: mvn verify -Ptop --file pom.xml
                """);

        assertThat(CiJob.bestFor(new Layout.OfMaven(Path.of(folder)), jobs)
                        .orElseThrow()
                        .command()
                        .flags())
                .containsExactly(flag);
    }

    @Test
    void theStyleGoalsOfOtherJobsInItsFolderComeAlong() {
        List<CiJob> jobs = CiJob.in("ci.yml", """
                jobs:
                  test: {steps: [{run: "mvn verify pmd:check site:site -Pci"}]}
                  lint: {steps: [{run: "mvn spotless:check pmd:check -Plint"}]}
                  other: {steps: [{run: "cd tools && mvn checkstyle:check"}]}
                """);

        assertThat(jobs.get(0).argumentsAmong(jobs)).containsExactly("pmd:check", "-Pci", "spotless:check");
    }

    @Test
    void theJobThatTestsPullRequestsWinsAndItsMatrixNamesTheJdks(@TempDir Path root) throws IOException {
        new TestRepository(root)
                .write(".github/workflows/a-broken.yml", "jobs: [")
                .write(".github/workflows/a-release.yml", """
                        on: push
                        jobs: {ship: {steps: [{run: mvn deploy -Pship}, {run: mvn package -Pdist}]}}
                        """)
                .write(".gitea/workflows/ci.yaml", """
                        on: [push, pull_request]
                        env: {ARGS: -B -Pci}
                        jobs:
                          test:
                            strategy:
                              matrix:
                                java: [1.8, '21']
                                mode: [a, b]
                                include: [{java: 25-ea}]
                            steps:
                              - uses: actions/setup-java@v4
                                with:
                                  java-version: ${{ matrix.java }}
                              - run: mvn install -DskipTests -Pwarm
                              - run: |
                                  chmod +x mvnw
                                  ./mvnw $ARGS -Dmode=${{ matrix.mode }} \\
                                    verify
                        """);

        CiJob job = CiJob.allIn(root).get(0);

        assertThat(job.file()).isEqualTo(".gitea/workflows/ci.yaml");
        assertThat(job.jdks()).containsExactly(8, 21, 25);
        assertThat(job.command()).isEqualTo(new CiCommand("Maven", ".", List.of("-Pci"), true));
    }
}
