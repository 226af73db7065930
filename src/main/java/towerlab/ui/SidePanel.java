package towerlab.ui;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** A scrolling panel at the right of the view, with a handle that folds it away. */
public final class SidePanel extends HBox {
    private static final Strings STRINGS = new Strings(SidePanel.class);

    private final ToggleButton fold = new ToggleButton();

    public SidePanel(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);

        fold.getStyleClass().add("fold");
        fold.setMaxHeight(Double.MAX_VALUE);
        fold.setAccessibleText(STRINGS.get("panel.fold"));
        fold.setTooltip(new Tooltip(STRINGS.get("panel.fold")));
        fold.textProperty().bind(fold.selectedProperty().map(folded -> folded ? "‹" : "›"));
        scroll.visibleProperty().bind(fold.selectedProperty().not());
        scroll.managedProperty().bind(scroll.visibleProperty());
        getChildren().addAll(fold, scroll);
        getStyleClass().add("side-panel");
    }

    public void setFolded(boolean folded) {
        fold.setSelected(folded);
    }
}
