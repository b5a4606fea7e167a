package dev.talus.app;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

/** The classes of Talus without its tests. Reading them takes seconds, so it is done once. */
public final class MainClasses {
    public static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.talus");

    private MainClasses() {}

    static JavaClasses in(String... packages) {
        return ALL.that(JavaClass.Predicates.resideInAnyPackage(packages));
    }
}
