package dev.talus.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import dev.talus.stones.Move;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import dev.talus.stones.Series;
import dev.talus.stones.Span;
import org.junit.jupiter.api.Test;

/** Holds the direction of the dependencies among the packages of the stone games, and of play. */
class StoneLayersTest {
    private static final JavaClasses CLASSES =
            MainClasses.in("dev.talus.stones..", "dev.talus.app.stones..", "dev.talus.app.play..");

    @Test
    void gamesUseMethodsAndNeverTheOtherWayRound() {
        layeredArchitecture()
                .consideringAllDependencies()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("app")
                .definedBy("dev.talus.app..")
                .layer("api")
                .definedBy("dev.talus.stones")
                .layer("access")
                .definedBy("dev.talus.stones.internal.access")
                .layer("games")
                .definedBy("dev.talus.stones.internal.games")
                .layer("periodic")
                .definedBy("dev.talus.stones.internal.periodic")
                .layer("sieve")
                .definedBy("dev.talus.stones.internal.sieve")
                .layer("misere")
                .definedBy("dev.talus.stones.internal.misere")
                .layer("octal")
                .definedBy("dev.talus.stones.internal.octal")
                .layer("metering")
                .definedBy("dev.talus.stones.internal")
                .whereLayer("access")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("games")
                .mayOnlyBeAccessedByLayers("api", "access")
                .whereLayer("periodic")
                .mayOnlyBeAccessedByLayers("api", "games")
                .whereLayer("sieve")
                .mayOnlyBeAccessedByLayers("games")
                .whereLayer("misere")
                .mayOnlyBeAccessedByLayers("games")
                .whereLayer("octal")
                .mayOnlyBeAccessedByLayers("api", "games", "periodic", "misere")
                .check(CLASSES);
    }

    @Test
    void theInternalsSeeTheQuestionButNeitherTheSolverNorItsAnswers() {
        noClasses()
                .that()
                .resideInAPackage("dev.talus.stones.internal..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.talus.stones")
                        .and(not(belongToAnyOf(Rules.class, Position.class, Move.class, Span.class, Series.class))))
                .check(CLASSES);
    }

    @Test
    void playKnowsNoGame() {
        noClasses()
                .that()
                .resideInAPackage("dev.talus.app.play")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..stones..", "..dice..")
                .check(CLASSES);
    }

    @Test
    void theReportsKnowNothingOfPlay() {
        noClasses()
                .that()
                .resideInAPackage("dev.talus.app.stones")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..play")
                .check(CLASSES);
    }
}
