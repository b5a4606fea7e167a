package dev.talus.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.talus.InputException;
import dev.talus.internal.error.ErrorKey;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = MainClasses.ALL;

    /** Told by the folder or jar that a class comes from, so that no new package escapes the rules. */
    private static final DescribedPredicate<JavaClass> IN_THE_LIBRARY = DescribedPredicate.describe(
            "are in talus-core or talus-rules",
            type -> type.getSource()
                    .filter(source -> source.getUri().toString().matches(".*/talus-(core|rules).*"))
                    .isPresent());

    @Test
    void diceAndStonesKnowNothingOfEachOther() {
        slices().matching("dev.talus.(dice|stones)..")
                .should()
                .notDependOnEachOther()
                .check(CLASSES);
    }

    @Test
    void theLibraryNeitherPrintsNorReadsFiles() {
        noClasses()
                .that(IN_THE_LIBRARY)
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(CLASSES);
        noClasses()
                .that(IN_THE_LIBRARY)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..")
                .check(CLASSES);
    }

    @Test
    void onlyTheLibraryUsesItsInternals() {
        noClasses()
                .that(not(IN_THE_LIBRARY))
                .should()
                .dependOnClassesThat(resideInAPackage("dev.talus..internal..")
                        .and(not(resideInAPackage("dev.talus.internal.error")))
                        .and(not(resideInAPackage("dev.talus.rules.internal..")))
                        .and(not(resideInAPackage("dev.talus.stones.internal.access"))))
                .check(CLASSES);
    }

    @Test
    void errorsAreMadeFromTheirKinds() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(ErrorKey.class)
                .should()
                .callConstructor(InputException.class, String.class, Object[].class)
                .check(CLASSES);
    }

    @Test
    void theShellsStayOutermost() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.talus.app.cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.talus.app.cli", "picocli..")
                .check(CLASSES);
        slices().matching("dev.talus.app.(*)..").should().beFreeOfCycles().check(CLASSES);
    }
}
