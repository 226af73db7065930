package towerlab.lesson;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import towerlab.input.Figures;

/** Set the sliders so that the physics meets every goal. An answer is "name = value; ...". */
public final class BuildExercise implements Exercise {
    private record Goal(Formula met, Template otherwise) {}

    private final List<Goal> goals;
    private final List<Staging.Assignment> solution;

    BuildExercise(Fields fields, Staging staging) {
        fields.only("goal", "answer", "hint", "solution");
        goals = fields.some("goal").stream()
                .map(Line::atArrow)
                .map(halves -> new Goal(new Formula(halves.before()), new Template(halves.after())))
                .toList();
        solution = fields.some("answer").stream()
                .flatMap(line -> line.items().stream())
                .map(line -> Staging.assignment(line, ""))
                .toList();
        if (staging.ranges().isEmpty()) {
            throw fields.opening()
                    .error("there is nothing to build with. Add a \"move:\" or a \"slider:\" line to the setup block.");
        }
    }

    public static String answer(List<Slider> sliders, Map<String, Double> settings) {
        return sliders.stream()
                .map(slider ->
                        slider.name() + " = " + Figures.exact(settings.getOrDefault(slider.name(), slider.start())))
                .collect(Collectors.joining("; "));
    }

    /** Empty unless every value is one that its slider can take. */
    public static Optional<Map<String, Double>> settings(List<Slider> sliders, String answer) {
        Map<String, Double> settings = new LinkedHashMap<>();
        for (String item : answer.split(";", -1)) {
            String[] sides = item.split("=", -1);
            Slider slider = sliders.stream()
                    .filter(each -> each.name().equals(sides[0].strip()))
                    .findFirst()
                    .orElse(null);
            if (slider == null || sides.length != 2 || !sides[1].strip().matches("-?\\d{1,9}(\\.\\d{1,20})?")) {
                return Optional.empty();
            }
            double value = Double.parseDouble(sides[1]);
            if (Math.min(Math.abs(value - slider.snapped(value)), Math.abs(value - slider.start())) > 1e-6) {
                return Optional.empty();
            }
            settings.put(slider.name(), value);
        }
        return Optional.of(settings);
    }

    @Override
    public Verdict judge(Task task, String answer) {
        Stage built = settings(task.sliders(), answer).map(task::stage).orElse(null);
        if (built == null) {
            return Verdict.unreadable("The sliders cannot be set like that.");
        }
        return goals.stream()
                .filter(goal -> !goal.met.holds(built))
                .findFirst()
                .map(goal -> Verdict.wrong(goal.otherwise.fill(built)))
                .orElse(Verdict.RIGHT);
    }

    @Override
    public String right(Task task) {
        Map<String, Double> settings = new HashMap<>();
        for (Staging.Assignment value : solution) {
            String name = value.line()
                    .with(value.target())
                    .oneOf("slider", task.sliders().stream().map(Slider::name).toList());
            Slider slider = Stream.concat(
                            task.sliders().stream().filter(each -> each.name().equals(value.target())),
                            task.sliders().stream().filter(each -> each.name().equals(name)))
                    .findFirst()
                    .orElseThrow();
            try {
                settings.put(
                        slider.name(),
                        slider.snapped(
                                SceneEdits.within(value.value().apply(task.start()), slider.min(), slider.max())));
            } catch (Formula.Fault fault) {
                throw fault.at(value.line());
            }
        }
        return answer(task.sliders(), settings);
    }

    /** Doing nothing must not pass. */
    @Override
    public List<String> wrong(Task task) {
        return List.of(answer(task.sliders(), Map.of()));
    }

    @Override
    public String describe(Task task, String answer) {
        return settings(task.sliders(), answer)
                .map(settings -> task.sliders().stream()
                        .map(slider -> slider.caption().name()
                                + (slider.block().isEmpty() ? ": " : " ")
                                + Figures.of(
                                        settings.getOrDefault(slider.name(), slider.start()),
                                        slider.caption().unit()))
                        .collect(Collectors.joining(", ")))
                .orElse(answer);
    }

    @Override
    public boolean watched() {
        return true;
    }
}
