package dev.offshoot.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_THROW_GENERIC_EXCEPTIONS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The lines between the engine's parts. */
class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/dev/offshoot/shaded/"))
            .importPackages("dev.offshoot");

    @Test
    void theEngineKnowsNeitherSpringNorAForge() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.springframework..", "jakarta..", "org.kohsuke..", "..forge..", "..jgit.transport..")
                .check(ENGINE);
    }

    @Test
    void onlyTheSandboxStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.offshoot.core.sandbox")
                .should()
                .accessTargetWhere(describe(
                        "a process is started",
                        access -> access.getTargetOwner().isEquivalentTo(ProcessBuilder.class)
                                || (access.getTargetOwner().isEquivalentTo(Runtime.class)
                                        && access.getName().equals("exec"))))
                .check(ENGINE);
    }

    @Test
    void theWorkerBringsNothingIntoTheProjectsJvmButItsOwnAsm() {
        classes()
                .that()
                .resideInAPackage("dev.offshoot.worker..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "",
                        "java..",
                        "com.sun.management..",
                        "dev.offshoot.worker..",
                        "dev.offshoot.shaded..",
                        "org.jspecify..",
                        "org.junit..",
                        "org.testng..",
                        "junit..")
                .check(ENGINE);
    }

    @Test
    void theModelAndTheMavenExtensionStandAlone() {
        for (String part : List.of("dev.offshoot.model..", "dev.offshoot.maven..")) {
            noClasses()
                    .that()
                    .resideInAPackage(part)
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage("dev.offshoot.core..", "dev.offshoot.worker..", "dev.offshoot.cli..")
                    .check(ENGINE);
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.offshoot.(**)").should().beFreeOfCycles().check(ENGINE);
    }

    @Test
    void noGenericExceptionIsThrown() {
        NO_CLASSES_SHOULD_THROW_GENERIC_EXCEPTIONS.check(ENGINE);
    }

    @Test
    void everyPackageButTheModelSaysThatItIsInternal() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            List<Path> descriptions = files.filter(file -> file.toString()
                            .replace('\\', '/')
                            .matches("\\.\\./(?!model/)[^/]+/src/main/java/.*\\.java"))
                    .map(file -> file.resolveSibling("package-info.java"))
                    .distinct()
                    .toList();
            assertThat(descriptions)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content().containsPattern("\\A/\\*\\*[\\s*]*Internal\\."));
        }
    }
}
