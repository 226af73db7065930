package towerlab.ui.lesson;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import towerlab.statics.Masses;
import towerlab.ui.view.SceneView;

class FlatLessonTest extends StudentRobot {
    @AfterEach
    void withThreeDimensionsAgain() {
        System.clearProperty("towerlab.flat");
    }

    @Test
    void aCenterOfMassIsPointedAtInTheFlatView() {
        System.setProperty("towerlab.flat", "true");
        begin(1, NAME);
        clickOn("#step-3");
        settle();
        SceneView view = room().view().scene.exhibit.space();
        assertTrue(onScreen(() -> view.lens().flat()));
        clickOn(screenPoint(view, onScreen(() -> Masses.center(view.scene().blocks()))));
        clickOn("#answer-check");
        settle();
        assertEquals("✓ Right. 3 points.", text("#verdict-line"));
    }
}
