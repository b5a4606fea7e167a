package dev.talus.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleLayersTest {
    private static final String INTERNAL = "dev.talus.rules.internal.";

    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "syntax",
            "runtime",
            "markov",
            "law",
            "tree",
            "check",
            "interpreter",
            "compiler",
            "search",
            "period",
            "dice",
            "chance",
            "game",
            "problem");

    private static final JavaClasses CLASSES = MainClasses.in("dev.talus.rules..", "dev.talus.app..");

    @Test
    void eachPassUsesOnlyEarlierOnes() {
        for (JavaClass type : CLASSES) {
            if (type.getPackageName().startsWith(INTERNAL)) {
                assertThat(layer(type)).as(type.getName()).isNotNegative();
                assertThat(type.getDirectDependenciesFromSelf())
                        .allMatch(use -> layer(use.getTargetClass()) <= layer(type));
            }
        }
    }

    @Test
    void theRulesUseOnlyTheCoresExportsAndErrors() {
        noClasses()
                .that()
                .resideInAPackage("dev.talus.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.talus.dice..internal..", "dev.talus.stones..internal..")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandsForRuleFilesUseTheirInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.talus.rules..", "dev.talus.app.rules")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(INTERNAL + ".")
                .check(CLASSES);
    }

    private static int layer(JavaClass type) {
        return LAYERS.indexOf(type.getPackageName().replace(INTERNAL, ""));
    }
}
