package towerlab.ui.lesson;

import javafx.scene.Node;
import towerlab.lesson.BuildExercise;

/** The answer is how the sliders stand, so this pane only says how to move them. */
final class BuildPane extends AnswerPane {
    BuildPane(StepView host) {
        super(host);
        boolean blocks = host.sliders.sliders().stream()
                .anyMatch(slider -> !slider.block().isEmpty());
        getChildren().add(Ui.label(Ui.word(blocks ? "build.blocks" : "build.sliders"), "note"));
    }

    @Override
    String answer() {
        return BuildExercise.answer(host.sliders.sliders(), host.sliders.settings());
    }

    @Override
    void restore(String answer) {
        BuildExercise.settings(host.sliders.sliders(), answer)
                .ifPresent(settings -> host.sliders
                        .sliders()
                        .forEach(slider ->
                                host.sliders.set(slider, settings.getOrDefault(slider.name(), slider.start()))));
    }

    @Override
    Node first() {
        return host.sliders.getChildren().get(2);
    }
}
