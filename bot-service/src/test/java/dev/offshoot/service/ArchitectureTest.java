package dev.offshoot.service;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_THROW_GENERIC_EXCEPTIONS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.offshoot.service.engine.EngineProcesses;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses SERVICE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.offshoot.service", "dev.offshoot.ui");

    @Test
    void theServiceKnowsOnlyTheModelOfTheEngine() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.offshoot.core..", "dev.offshoot.worker..", "dev.offshoot.cli..")
                .check(SERVICE);
    }

    @Test
    void packagesHaveNoCyclesAndThrowNoGenericExceptions() {
        slices().matching("dev.offshoot.(**)").should().beFreeOfCycles().check(SERVICE);
        NO_CLASSES_SHOULD_THROW_GENERIC_EXCEPTIONS.check(SERVICE);
    }

    @Test
    void oneClassStartsProcesses() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(EngineProcesses.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class)
                .check(SERVICE);
    }

    @Test
    void theProtocolIsPure() {
        classes()
                .that()
                .resideInAPackage("..protocol")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("..protocol", "dev.offshoot.model", "java.lang..", "java.util..", "org.jspecify..")
                .check(SERVICE);
    }

    @Test
    void onlyTheDemoKnowsTheBuiltInForge() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..builtin", "..demo")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..builtin")
                .check(SERVICE);
    }
}
