package towerlab.ui.play;

import static towerlab.ui.play.Wording.STRINGS;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** The small controls that this place is made of. */
final class Widgets {
    private Widgets() {}

    /** Its id is the key of its text. */
    static Button button(String key, Runnable action) {
        Button button = new Button(STRINGS.get(key));
        button.setId(key);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Wraps, and is never cut short. */
    static Label line(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        label.setWrapText(true);
        label.setMaxWidth(Double.MAX_VALUE);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A hidden node takes no room. */
    static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
