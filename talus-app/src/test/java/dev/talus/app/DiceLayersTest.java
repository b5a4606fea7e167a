package dev.talus.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import dev.talus.dice.pick.Objective;
import dev.talus.dice.pick.PickMethod;
import org.junit.jupiter.api.Test;

/** Holds the direction of the dice packages: search, fourier, space, model; and draft, model. */
class DiceLayersTest {
    private static final String PICK = "dev.talus.dice.pick";
    private static final JavaClasses CLASSES = MainClasses.in("dev.talus.dice..");

    @Test
    void thePickSolversPackagesDependOneWay() {
        layeredArchitecture()
                .consideringAllDependencies()
                .ensureAllClassesAreContainedInArchitectureIgnoring(not(resideInAPackage(PICK + "..")))
                .layer("api")
                .definedBy(PICK)
                .layer("search")
                .definedBy(PICK + ".internal.search")
                .layer("fourier")
                .definedBy(PICK + ".internal.fourier")
                .layer("space")
                .definedBy(PICK + ".internal.space")
                .layer("model")
                .definedBy(PICK + ".internal.model")
                .layer("draft")
                .definedBy(PICK + ".internal.draft")
                .whereLayer("search")
                .mayOnlyBeAccessedByLayers("api")
                .whereLayer("draft")
                .mayOnlyBeAccessedByLayers("api")
                .whereLayer("fourier")
                .mayOnlyBeAccessedByLayers("search")
                .whereLayer("space")
                .mayOnlyBeAccessedByLayers("search", "fourier")
                .whereLayer("model")
                .mayOnlyBeAccessedByLayers("api", "search", "fourier", "space", "draft")
                .check(CLASSES);
    }

    @Test
    void theSolverKnowsOnlyTheEnumsOfItsApi() {
        noClasses()
                .that()
                .resideInAPackage(PICK + ".internal..")
                .should()
                .dependOnClassesThat(resideInAPackage(PICK).and(not(belongToAnyOf(Objective.class, PickMethod.class))))
                .check(CLASSES);
    }

    @Test
    void onlyTournamentUsesItsInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.talus.dice.internal.tournament")
                .and()
                .doNotHaveFullyQualifiedName("dev.talus.dice.Tournament")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.talus.dice.internal.tournament")
                .check(CLASSES);
    }
}
