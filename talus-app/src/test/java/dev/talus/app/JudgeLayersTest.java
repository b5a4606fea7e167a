package dev.talus.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import org.junit.jupiter.api.Test;

/** The direction in which the packages of talus-judge depend on each other. */
class JudgeLayersTest {
    private static final JavaClasses CLASSES = MainClasses.in("dev.talus.judge..");

    /** A new package fails here until it is given a layer. */
    @Test
    void eachPackageUsesOnlyThoseBelowIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("problem")
                .definedBy("dev.talus.judge")
                .layer("text")
                .definedBy("dev.talus.judge.text")
                .layer("builtin")
                .definedBy("dev.talus.judge.builtin")
                .layer("check")
                .definedBy("dev.talus.judge.check")
                .layer("run")
                .definedBy("dev.talus.judge.run")
                .layer("runners")
                .definedBy("dev.talus.judge.run.runners")
                .layer("language")
                .definedBy("dev.talus.judge.run.language")
                .layer("host")
                .definedBy("dev.talus.judge.run.host")
                .whereLayer("builtin")
                .mayOnlyAccessLayers("problem", "text", "run")
                .whereLayer("check")
                .mayOnlyAccessLayers("problem", "run")
                .whereLayer("problem")
                .mayOnlyAccessLayers("run")
                .whereLayer("runners")
                .mayOnlyAccessLayers("language", "host", "run")
                .whereLayer("language")
                .mayOnlyAccessLayers("host", "run")
                .whereLayer("host")
                .mayOnlyAccessLayers("run")
                .whereLayer("run")
                .mayNotAccessAnyLayer()
                .whereLayer("text")
                .mayNotAccessAnyLayer()
                .check(CLASSES);
    }

    @Test
    void onlyTheHostTouchesProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.talus.judge.run.host")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class, ProcessHandle.class)
                .check(CLASSES);
    }
}
