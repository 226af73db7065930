package towerlab.ui.play;

import static towerlab.ui.play.Wording.STRINGS;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import towerlab.game.GameView;
import towerlab.game.Player;

/** Beside the view: new game, the players, and the rules. */
final class GamePanel extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final VBox players = new VBox();
    private final Label variant = heading("");
    private final VBox rules = new VBox();
    private List<String> summary = List.of();

    GamePanel(Runnable rebuild, Runnable newGame) {
        FlowPane buttons = new FlowPane(8, 8, button("rebuild", rebuild), button("newGame", newGame));
        rules.getStyleClass().add("rules");
        getChildren().addAll(buttons, heading(STRINGS.get("players")), players, variant, rules);
        getStyleClass().add("panel-content");
    }

    void show(GameSession.Frame frame) {
        GameView game = frame.game();
        if (players.getChildren().size() != game.players().size()) {
            players.getChildren()
                    .setAll(game.players().stream()
                            .map(unused -> line("", "player"))
                            .toList());
        }
        for (int seat = 0; seat < game.players().size(); seat++) {
            Player player = game.players().get(seat);
            Label label = (Label) players.getChildren().get(seat);
            label.setText(player.bot() ? STRINGS.get("players.bot", player.name()) : player.name());
            label.pseudoClassStateChanged(CURRENT, seat == game.player() && game.outcome() == null);
        }
        variant.setText(STRINGS.get("rules", frame.variant()));
        if (!summary.equals(frame.summary())) {
            summary = frame.summary();
            rules.getChildren()
                    .setAll(summary.stream().map(rule -> line(rule, "rule")).toList());
        }
    }

    private static Button button(String key, Runnable action) {
        Button button = new Button(STRINGS.get(key));
        button.setId(key);
        button.setOnAction(event -> action.run());
        return button;
    }

    private static Label heading(String text) {
        return line(text, "panel-heading");
    }

    private static Label line(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        label.setWrapText(true);
        label.setMaxWidth(Double.MAX_VALUE);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
