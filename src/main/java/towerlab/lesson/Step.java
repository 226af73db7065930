package towerlab.lesson;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One page of a lesson: its text, its scene, and at most one exercise. */
public final class Step {
    /** An exercise, with the help that follows wrong answers. */
    record Question(Exercise exercise, Line opening, List<Template> hints, Template solution) {}

    final Template text;
    final Staging staging;
    final @Nullable Question question;
    private final int number;
    private final String title;

    Step(int number, String title, Template text, Staging staging, @Nullable Question question) {
        this.number = number;
        this.title = title;
        this.text = text;
        this.staging = staging;
        this.question = question;
    }

    /** From 1. */
    public int number() {
        return number;
    }

    public String title() {
        return title;
    }

    public Optional<Exercise> exercise() {
        return Optional.ofNullable(question).map(Question::exercise);
    }

    public boolean scored() {
        return question != null && !(question.exercise instanceof ExplainExercise);
    }

    /** The line of the file at which its exercise, or else its text, begins. */
    Line line() {
        return question != null ? question.opening : text.line();
    }
}
