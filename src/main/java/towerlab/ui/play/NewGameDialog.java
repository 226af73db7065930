package towerlab.ui.play;

import static towerlab.ui.play.Wording.STRINGS;

import java.util.Optional;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import towerlab.game.Setup;
import towerlab.ui.Dialogs;

/** Asks who plays the next game. */
final class NewGameDialog extends Dialog<Setup> {
    NewGameDialog(Node owner, Setup last, long seed) {
        Dialogs.own(this, owner, STRINGS.get("newGame.title"));
        SeatsEditor seats = new SeatsEditor(last);
        Label problem = new Label();
        problem.getStyleClass().add("danger");
        getDialogPane().setContent(new VBox(12, new Label(STRINGS.get("newGame.intro")), seats, problem));
        ButtonType start = new ButtonType(STRINGS.get("newGame.start"), ButtonBar.ButtonData.OK_DONE);
        getDialogPane().getButtonTypes().addAll(start, ButtonType.CANCEL);
        getDialogPane().lookupButton(start).addEventFilter(ActionEvent.ACTION, event -> {
            Optional<String> found = seats.problem();
            problem.setText(found.orElse(""));
            if (found.isPresent()) {
                event.consume();
            }
        });
        setResultConverter(button -> start.equals(button) ? new Setup(seats.players(), seats.first(), seed) : null);
    }
}
