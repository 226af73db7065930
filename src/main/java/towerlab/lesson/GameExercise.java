package towerlab.lesson;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Beat the perfect bot at the idealized game. An answer is the student's moves, from which the bot's follow. */
public final class GameExercise implements Exercise {
    private static final int MAX_LEVELS = 18;

    private final Formula levels;

    GameExercise(Fields fields) {
        levels = new Formula(fields.only("levels", "hint", "solution").required("levels"));
    }

    public Duel start(Task task) {
        return Duel.of(levels.whole(task.start(), 2, MAX_LEVELS));
    }

    /** Empty if a move is not allowed. */
    public Optional<Duel> replay(Task task, String answer) {
        Optional<Duel> duel = Optional.of(start(task));
        for (String move : answer.strip().split("\\s+", -1)) {
            duel = duel.flatMap(now -> now.after(move));
        }
        return duel;
    }

    @Override
    public Verdict judge(Task task, String answer) {
        Duel duel = replay(task, answer).filter(Duel::over).orElse(null);
        if (duel == null) {
            return Verdict.unreadable("Play the game to its end.");
        }
        if (duel.won()) {
            return Verdict.RIGHT;
        }
        boolean passed = duel.moves().get(0).equals(Duel.PASS);
        if (duel.slip() == 1 && passed == start(task).position().moverWins()) {
            return Verdict.wrong("The bot wins. With this tower, the player who goes " + (passed ? "first" : "second")
                    + " can force a win.");
        }
        return Verdict.wrong(
                "The bot wins. You gave the win away with your move number " + (duel.slip() - (passed ? 1 : 0)) + ".");
    }

    @Override
    public String right(Task task) {
        Duel duel = start(task);
        while (!duel.over()) {
            duel = duel.after(duel.winningMove().orElseThrow()).orElseThrow();
        }
        return duel.answer();
    }

    /** A game in which the wrong player begins. */
    @Override
    public List<String> wrong(Task task) {
        Duel duel = start(task);
        duel = duel.position().moverWins() ? duel.after(Duel.PASS).orElseThrow() : duel;
        while (!duel.over()) {
            duel = duel.after(duel.takes().get(0).id()).orElseThrow();
        }
        return List.of(duel.answer());
    }

    @Override
    public String describe(Task task, String answer) {
        return Pattern.compile("L(\\d+)([abc])")
                .matcher(answer.strip().replaceAll("\\s+", "; ").replace(Duel.PASS, "the bot begins"))
                .replaceAll(id -> (id.group(2).equals("b") ? "middle" : "side") + " of level $1");
    }
}
