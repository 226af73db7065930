package towerlab.ui;

import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import towerlab.input.InputException;

/** The dialogs that every place uses. */
public final class Dialogs {
    private static final Strings STRINGS = new Strings(Dialogs.class);

    private Dialogs() {}

    /** Says what went wrong: a fault in the input in its own words, anything else as our own fault. */
    public static Alert failure(@Nullable Node owner, Throwable failure) {
        boolean input = failure instanceof InputException;
        if (!input) {
            Logger.getLogger("towerlab").log(Level.SEVERE, "Unexpected failure", failure);
        }
        Alert alert = new Alert(
                Alert.AlertType.ERROR, input ? failure.getMessage() : STRINGS.get("error.unexpected", failure));
        alert.setHeaderText(null);
        alert.getDialogPane().setPrefWidth(560);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        own(alert, owner, STRINGS.get("app"));
        return alert;
    }

    /** Ties a dialog to the window that a node is in, whose styles it then shares. */
    public static void own(Dialog<?> dialog, @Nullable Node owner, String title) {
        dialog.setTitle(title);
        if (owner != null && owner.getScene() != null) {
            dialog.initOwner(owner.getScene().getWindow());
        }
    }

    static void help(Node owner, Place place) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("help-sheet");
        for (String line :
                (place.help() + "\n" + STRINGS.get("help.everywhere")).lines().toList()) {
            int bar = line.indexOf('|');
            Label input = new Label(line.substring(0, Math.max(0, bar)));
            input.getStyleClass().add("text-bold");
            GridPane.setValignment(input, VPos.TOP);
            grid.addRow(grid.getRowCount(), input, new Label(line.substring(bar + 1)));
        }
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.getDialogPane().setContent(grid);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        own(dialog, owner, STRINGS.get("help.title", place.title()));
        dialog.show();
    }
}
