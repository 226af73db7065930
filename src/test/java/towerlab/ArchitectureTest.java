package towerlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(packages = "towerlab", importOptions = ArchitectureTest.SourceOnly.class)
class ArchitectureTest {
    static final class SourceOnly implements ImportOption {
        @Override
        public boolean includes(Location location) {
            return !location.contains("/test-classes/");
        }
    }

    @ArchTest
    static final ArchRule PACKAGES_USE_ONLY_THOSE_BELOW = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .withOptionalLayers(true)
            .layer("input")
            .definedBy("towerlab.input..")
            .layer("scene")
            .definedBy("towerlab.scene..")
            .layer("physics")
            .definedBy("towerlab.physics..")
            .layer("statics")
            .definedBy("towerlab.statics..")
            .layer("lab")
            .definedBy("towerlab.lab..")
            .layer("game")
            .definedBy("towerlab.game..")
            .layer("script")
            .definedBy("towerlab.script..")
            .layer("study")
            .definedBy("towerlab.study..")
            .layer("lesson")
            .definedBy("towerlab.lesson..")
            .layer("files")
            .definedBy("towerlab.files..")
            .layer("ui")
            .definedBy("towerlab.ui..")
            .layer("cli")
            .definedBy("towerlab.cli..")
            .ensureAllClassesAreContainedInArchitecture()
            .whereLayer("input")
            .mayNotAccessAnyLayer()
            .whereLayer("scene")
            .mayOnlyAccessLayers("input")
            .whereLayer("physics")
            .mayOnlyAccessLayers("scene")
            .whereLayer("statics")
            .mayOnlyAccessLayers("scene", "physics")
            .whereLayer("lab")
            .mayOnlyAccessLayers("input", "scene", "physics", "statics")
            .whereLayer("game")
            .mayOnlyAccessLayers("input", "scene", "physics", "statics")
            .whereLayer("script")
            .mayOnlyAccessLayers("input", "scene", "game")
            .whereLayer("study")
            .mayOnlyAccessLayers("input", "scene", "physics", "game", "script")
            .whereLayer("lesson")
            .mayOnlyAccessLayers("input", "scene", "physics", "statics", "lab", "game", "script")
            .whereLayer("files")
            .mayOnlyBeAccessedByLayers("ui", "cli")
            .whereLayer("ui")
            .mayOnlyBeAccessedByLayers("cli")
            .whereLayer("cli")
            .mayNotBeAccessedByAnyLayer();

    @ArchTest
    static final ArchRule ODE_STAYS_IN_PHYSICS = confined("towerlab.physics..", "org.ode4j..");

    @ArchTest
    static final ArchRule GRAAL_STAYS_IN_SCRIPT = confined("towerlab.script..", "org.graalvm..");

    @ArchTest
    static final ArchRule JAVAFX_STAYS_IN_UI = confined("towerlab.ui..", "javafx..", "org.fxyz3d..");

    private static ArchRule confined(String user, String... libraries) {
        return noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries);
    }
}
