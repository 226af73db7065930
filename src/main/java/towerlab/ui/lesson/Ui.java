package towerlab.ui.lesson;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import towerlab.ui.Strings;

/** The package's words, and its plainest controls. A control's id is its key with dashes. */
final class Ui {
    private static final Strings STRINGS = new Strings(Ui.class);

    private Ui() {}

    static String word(String key, Object... values) {
        return STRINGS.get(key, values);
    }

    static Button button(String key, Runnable action, String... styles) {
        Button button = new Button(word(key));
        button.setId(key.replace('.', '-'));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().addAll(styles);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** It wraps, and takes no room while it is empty. */
    static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.getStyleClass().addAll(styles);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        return optional(label);
    }

    static TextField field(String id, String name, int longest) {
        TextField field = limited(new TextField(), longest);
        field.setId(id);
        field.setAccessibleText(name);
        return field;
    }

    static <C extends TextInputControl> C limited(C control, int longest) {
        control.setTextFormatter(
                new TextFormatter<String>(change -> change.getControlNewText().length() <= longest ? change : null));
        return control;
    }

    /** It takes no room while it is hidden. */
    static <N extends Node> N optional(N node) {
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    static HBox row(Node... nodes) {
        return styled(new HBox(nodes), "row");
    }

    static VBox column(Node... nodes) {
        return styled(new VBox(nodes), "column");
    }

    static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** What is in a new scroll pane cannot take the focus until the pane has its skin. */
    static void focus(Node screen, Node node) {
        if (node.getScene() == null) {
            screen.applyCss();
        }
        node.requestFocus();
    }

    static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }
}
