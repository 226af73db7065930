package towerlab.ui.play;

import static towerlab.ui.play.Wording.STRINGS;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.stage.FileChooser;
import towerlab.files.GameFile;
import towerlab.files.PackFile;
import towerlab.files.UserFolders;
import towerlab.files.Variants;

/** Asks where games are saved and which to open. */
final class GameFiles {
    private GameFiles() {}

    static void save(Node owner, GameFile game) {
        FileChooser chooser = chooser("saveGame", "*" + GameFile.ENDING);
        chooser.setInitialFileName(java.time.LocalDateTime.now(java.time.ZoneId.systemDefault())
                        .format(java.time.format.DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm", Locale.ROOT))
                + GameFile.ENDING);
        java.io.File chosen = chooser.showSaveDialog(owner.getScene().getWindow());
        if (chosen != null) {
            game.write(Variants.withEnding(chosen.toPath(), GameFile.ENDING));
        }
    }

    static Optional<Path> choose(Node owner) {
        return Optional.ofNullable(chooser("openGame", "*" + GameFile.ENDING, "*" + PackFile.ENDING, "*.js")
                        .showOpenDialog(owner.getScene().getWindow()))
                .map(java.io.File::toPath);
    }

    private static FileChooser chooser(String title, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(STRINGS.get(title));
        chooser.setInitialDirectory(UserFolders.folder("games").toFile());
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
        return chooser;
    }
}
